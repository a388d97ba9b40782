/** A credential that was found and masked. Its value is kept nowhere. */
export interface Secret {
  readonly file: string;
  readonly line: number;
  /** Such as "GitHub token". */
  readonly kind: string;
  /** A short hash of the value, to match it across sides. */
  readonly fingerprint: string;
}
