import { createHash } from 'node:crypto';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** Adds the listing and the download of a run's artifacts to a GitHub server. */
export function serveDownloads(github) {
  const blobOf = (artifact) => Buffer.concat(artifact.blocks);
  github.services.push(({ pathname }, bytes, request, response) => {
    if (request.method === 'GET' && pathname.startsWith('/blobs/download/')) {
      const artifact = github.artifacts[path.basename(pathname)];
      return response.writeHead(200, { 'content-type': 'application/zip' }).end(artifact.damaged ?? blobOf(artifact));
    }
    if (!/\/(ListArtifacts|GetSignedArtifactURL)$/.test(pathname)) return false;
    const { workflow_run_backend_id: run, id_filter: id, name } = JSON.parse(bytes);
    const artifacts = github.artifacts
      .filter((artifact) => artifact.run === run && artifact.finalized)
      .map((artifact) => ({
        workflow_run_backend_id: run,
        name: artifact.name,
        database_id: String(github.artifacts.indexOf(artifact) + 1),
        digest: `sha256:${createHash('sha256').update(blobOf(artifact)).digest('hex')}`,
      }))
      .filter((artifact) => (id ?? artifact.database_id) === artifact.database_id);
    const named = artifacts.find((artifact) => artifact.name === name);
    const reply = named ? { signed_url: `${github.url}/blobs/download/${named.database_id - 1}` } : { artifacts };
    return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
}

/** Readies a pull request for a matrix. Its jobs clone a bare copy of the origin as it is now. */
export function forMatrix(pull) {
  serveDownloads(pull.github);
  const bare = pull.origin.newFolder('bare');
  pull.origin.git('clone', '--quiet', '--mirror', '.', bare);
  pull.origin.url = pathToFileURL(bare).href;
  return pull;
}
