import { hash } from 'node:crypto';

/** A credential that was found. Only `mask.ts` keeps its value. */
export interface Secret {
  readonly file: string;
  readonly line: number;
  /** Such as "GitHub token". */
  readonly kind: string;
  /** A short hash of the value, to match it across sides. */
  readonly fingerprint: string;
  /** False where such values are often harmless, such as a session token that may have expired. */
  readonly certain: boolean;
  /** What the name beside it says that it is. Unset for a value whose own format shows that it is a credential. */
  readonly namedAs?: 'key' | 'password' | 'token' | 'unknown' | 'id';
  /** Set if it has no such format, and some text says that it is an illustration, or that it is public. */
  readonly isDisclaimed?: boolean;
}

/** A value that looks like a credential. It never leaves this folder. */
export interface SecretCandidate extends Pick<Secret, 'kind' | 'certain' | 'namedAs'> {
  readonly value: string;
  /** The length of a fixed prefix such as `ghp_`, which is not masked or replaced. */
  readonly prefixLength?: number;
  /** A person chose it, so it may be made of words. */
  readonly isHumanChosen?: boolean;
}

export function fingerprintOf(value: string): string {
  return hash('sha256', value).slice(0, 12);
}
