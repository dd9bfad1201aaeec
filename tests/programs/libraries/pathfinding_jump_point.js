// Audit with --set grid=eight-way --set cut-corners=true.
const PF = require("pathfinding");

const finder = new PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Always });
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const q = JSON.parse(line);
  const grid = new PF.Grid(q.costs.map((row) => row.map((cost) => (cost ? 0 : 1))));
  // JumpPointFinder gives no cells where the start is the goal.
  const isThere = String(q.start) === String(q.goal);
  const path = isThere ? [q.start] : finder.findPath(...q.start, ...q.goal, grid);
  console.log(JSON.stringify(path.length ? path : null));
});
