/** What `doctor` found out about one thing. Its texts are messages, in which a pair of backticks marks code. */
export interface CheckupItem {
  readonly topic: 'config' | 'skills' | 'suites' | 'workflow' | 'model' | 'sandbox' | 'agent';
  /** `warning` works, with something missing. `skipped` was not tried. */
  readonly status: 'ok' | 'warning' | 'failed' | 'skipped';
  readonly message: string;
  /** What to do about it. */
  readonly remedy?: string;
}

export interface Checkup {
  readonly schemaVersion: 1;
  readonly passed: boolean;
  readonly checks: readonly CheckupItem[];
}
