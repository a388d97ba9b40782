/** A report calls the root `.`, and a tree calls it `''`. */
export function inTree(reportPath: string): string {
  return reportPath === '.' ? '' : reportPath;
}
