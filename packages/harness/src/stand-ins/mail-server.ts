import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server, which wants STARTTLS and a login. */
export async function startMailServer({ key, cert }) {
  const password = 'mail/pass word-3kq9Zt';
  const mails = [];
  const refusals = new Map();
  const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

  const server = new SMTPServer({
    key,
    cert,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: (given, _, done) =>
      given.password === password ? done(null, { user: given.username }) : done(refusal(535, 'Bad login')),
    onRcptTo({ address }, _, done) {
      const code = refusals.get(address)?.shift();
      done(code && refusal(code, `<${address}> is refused`));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mails.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  const socket = server.on('error', () => undefined).listen(0, '127.0.0.1');
  await once(socket, 'listening');

  return {
    password,
    url: `smtp://sortie:${encodeURIComponent(password)}@127.0.0.1:${socket.address().port}`,
    mailsTo: (address) => mails.filter(({ recipients }) => recipients.includes(address)),
    willRefuse: (address, ...codes) => refusals.set(address, codes),
    close: () => new Promise((closed) => server.close(closed)),
  };
}
