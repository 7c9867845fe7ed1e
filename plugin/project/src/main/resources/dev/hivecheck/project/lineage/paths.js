// Follows the graph. A step is one edge, with those of its sources and targets that are on the path.

/** The steps that lead to a vertex, nearest first, and those that lead on from it. */
function pathOf(vertex) {
  return {upstream: upstreamOf(vertex), downstream: downstreamOf(vertex)};
}

function upstreamOf(start) {
  const reached = new Set([start]);
  const steps = [];
  for (const vertex of reached) {
    const writers = vertex.into.filter(edge => edge.kind === 'value' || edge.sources.length);
    steps.push(...writers.map(edge => step(edge, edge.sources, [vertex])));
    writers.forEach(edge => edge.sources.forEach(source => reached.add(source)));
  }
  return steps;
}

function downstreamOf(start) {
  const reached = new Set([start]);
  const edges = new Set();
  for (const vertex of reached) {
    for (const edge of vertex.outOf.filter(each => !edges.has(each))) {
      edges.add(edge);
      edge.targets.forEach(target => reached.add(target));
    }
  }
  return [...edges].map(edge => step(edge, edge.sources.filter(source => reached.has(source)), edge.targets));
}

/** `isOther` tells that the report names writers of the targets, and this is none of them. */
function step(edge, sources, targets) {
  const reported = targets.flatMap(reportedWriters);
  return {...edge, sources, targets, isOther: reported.length > 0 && !reported.includes(edge.statement.at)};
}

const verticesOn = steps => distinct(steps.flatMap(each => [...each.sources, ...each.targets]));
