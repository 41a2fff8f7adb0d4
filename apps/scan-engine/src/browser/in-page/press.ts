/**
 * Fills in the fields beside one of the screen's controls, and clicks it or, for a search box, leaves the cursor
 * in it. False if it is an ordinary link or form, which the crawl follows without a browser.
 */
export function press(index: number, samples: Record<string, string>, anyText: string): boolean {
  /** How far up from a button its fields may be, where there is no form. */
  const MAX_LEVELS = 3;
  const TYPED =
    'textarea, input:not([type]), input:is([type=text], [type=search], [type=email], [type=url], [type=tel], [type=number], [type=date])';
  const control = window.sortieWatch.controls[index];
  if (!control?.isConnected) return false;

  function fill(field: HTMLInputElement | HTMLTextAreaElement): void {
    if (field.value !== '' || field.readOnly || !field.checkVisibility()) return;
    // Frameworks replace the element's own setter, and ignore a value that came through it.
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', samples[field.type] ?? anyText, field);
    for (const type of ['input', 'change'])
      field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  if (control instanceof HTMLInputElement && control.matches(TYPED)) {
    control.focus();
    fill(control);
    return true;
  }
  if (control.matches('button, input, [role=button]')) {
    let group: Element | null = control.closest('form') ?? control.parentElement;
    for (let level = 1; level < MAX_LEVELS && group && !group.querySelector(TYPED); level++)
      group = group.parentElement;
    if (!group?.querySelector('input[type=password]'))
      group?.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>(TYPED).forEach(fill);
  }

  const outcome = { isOrdinary: false };
  const link = control.closest('a[href]');
  const stay = (event: Event) => {
    const leaves =
      link instanceof HTMLAnchorElement && !/^\s*(#|javascript:)/i.test(link.getAttribute('href') ?? '');
    if (event.defaultPrevented || (event.type === 'click' && !leaves)) return;
    event.preventDefault();
    outcome.isOrdinary = true;
  };
  for (const type of ['click', 'submit']) window.addEventListener(type, stay);
  const settings = { bubbles: true, cancelable: true, composed: true, view: window };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    control.dispatchEvent(new (type.startsWith('pointer') ? PointerEvent : MouseEvent)(type, settings));
  for (const type of ['click', 'submit']) window.removeEventListener(type, stay);
  return !outcome.isOrdinary || window.sortieWatch.listened.has(control) || control.hasAttribute('onclick');
}
