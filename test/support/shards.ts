import { createHash } from 'node:crypto';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** Adds the listing, the download and the removal of artifacts to a GitHub server. */
export function serveDownloads(github) {
  const blobOf = (artifact) => Buffer.concat(artifact.blocks);
  const digestOf = (artifact) => `sha256:${createHash('sha256').update(blobOf(artifact)).digest('hex')}`;
  const describe = (artifact, index) => {
    const run = github.workflowRuns.find(({ id }) => id === Number(artifact.run));
    const workflow_run = {
      id: run?.id,
      repository_id: github.pull.base.repo.id,
      head_repository_id: run?.head_repository.id,
    };
    const created_at = new Date(index * 1000).toISOString();
    return {
      id: index + 1,
      name: artifact.name,
      digest: digestOf(artifact),
      expired: !artifact.finalized,
      created_at,
      workflow_run,
    };
  };
  const listByName = ({ url }) => ({
    artifacts: github.artifacts.map(describe).filter(({ name }) => name === url.searchParams.get('name')),
  });
  const redirect = ({ id, response }) => void response.setHeader('location', `${github.url}/blobs/download/${id - 1}`);
  github.serve(
    [/^GET .*\/actions\/artifacts$/, 'actions: read', listByName],
    [/^GET .*\/actions\/artifacts\/(\d+)\/zip$/, 'actions: read', redirect],
  );
  github.services.push(({ pathname }, bytes, request, response) => {
    if (request.method === 'GET' && pathname.startsWith('/blobs/download/')) {
      const artifact = github.artifacts[path.basename(pathname)];
      return response.writeHead(200, { 'content-type': 'application/zip' }).end(artifact.damaged ?? blobOf(artifact));
    }
    if (!/\/(ListArtifacts|GetSignedArtifactURL|DeleteArtifact)$/.test(pathname)) return false;
    const { workflow_run_backend_id: run, id_filter: id, name } = JSON.parse(bytes);
    const artifacts = github.artifacts
      .filter((artifact) => artifact.run === run && artifact.finalized)
      .map((artifact) => ({
        workflow_run_backend_id: run,
        name: artifact.name,
        database_id: String(github.artifacts.indexOf(artifact) + 1),
        digest: digestOf(artifact),
      }))
      .filter((artifact) => (id ?? artifact.database_id) === artifact.database_id);
    const named = artifacts.find((artifact) => artifact.name === name);
    if (pathname.endsWith('/DeleteArtifact')) {
      github.artifacts[named.database_id - 1].name = null;
      return response.end(JSON.stringify({ ok: true, artifact_id: named.database_id }));
    }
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
