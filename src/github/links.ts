/** Links a line of a file at a commit. `plain` shows Markdown as source, the only view that has line anchors. */
export function fileUrl(repositoryUrl: string, commit: string, path: string, line: number): string {
  return `${repositoryUrl}/blob/${commit}/${path.split('/').map(encodeSegment).join('/')}?plain=1#L${line}`;
}

/** `encodeURIComponent` leaves round brackets, and one of those would end a Markdown link. */
function encodeSegment(segment: string): string {
  return encodeURIComponent(segment).replaceAll('(', '%28').replaceAll(')', '%29');
}
