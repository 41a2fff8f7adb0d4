SwaggerUIBundle({
  url: '/openapi.json',
  dom_id: '#reference',
  deepLinking: true,
  // The default would send the document's address to an outside service.
  validatorUrl: null,
});
