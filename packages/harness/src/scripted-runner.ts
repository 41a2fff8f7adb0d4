/** Speaks the runner protocol one step at a time, as a test tells it to. */
export class ScriptedRunner {
  constructor(platform, id, token, state) {
    Object.assign(this, { platform, id, token, state, protocol: platform.client({ token }).runnerProtocol });
  }

  heartbeat(changes = {}) {
    return this.protocol.heartbeat({ ...this.state, ...changes });
  }

  async claim(input = {}, options = {}) {
    const claim = await this.protocol.claimJob(input, options);
    return claim && new ScriptedJob(this.platform, claim);
  }
}

export class ScriptedJob {
  sequence = 0;

  constructor(platform, { job, jobToken: token }) {
    Object.assign(this, job, { token, protocol: platform.client({ token }).runnerProtocol });
  }

  async send(events = [], sequence = this.sequence + 1) {
    const reply = await this.protocol.sendEvents({ id: this.id, sequence, events });
    this.sequence = reply.acknowledged;
    return reply;
  }

  finish(outcome = 'completed', fields = {}) {
    return this.protocol.finishJob({ id: this.id, outcome, lastSequence: this.sequence, ...fields });
  }
}
