// Audit with --set grid=eight-way.
const PF = require("pathfinding");

const finder = new PF.DijkstraFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const q = JSON.parse(line);
  const grid = new PF.Grid(q.costs.map((row) => row.map((cost) => (cost ? 0 : 1))));
  const path = finder.findPath(...q.start, ...q.goal, grid);
  console.log(JSON.stringify(path.length ? path : null));
});
