// Shows what the address names, so that any task or trial can be linked to.

const [runPane, taskPane, trialPane, crumbs] = ["run", "task", "trial", "crumbs"].map((id) =>
  document.getElementById(id),
);
// What lies under the open trial: a trial opens over whichever view it was chosen in.
let backdrop = null;
let runScroll = 0;

function showBackdrop(task, family) {
  if (backdrop && backdrop.task === task && backdrop.family === family) return;
  if (backdrop && !backdrop.task) runScroll = scrollY;
  backdrop = { task, family };
  if (task) refill(taskPane, taskView(task, family));
  else if (!runPane.firstChild) refill(runPane, runView());
  runPane.hidden = Boolean(task);
  taskPane.hidden = !task;
  const trail = task && [el("span", { class: "soft" }, "/"), el("code", {}, task.id)];
  refill(
    crumbs,
    el("a", { href: "#" }, "fdeforge gate"),
    trail,
    task && el("a", { class: "end", href: "#" }, "All tasks"),
  );
  if (task && family) document.getElementById("trials").parentNode.scrollIntoView();
  else scrollTo(0, task ? 0 : runScroll);
}

function route() {
  const place = new URLSearchParams(location.hash.slice(1));
  const task = report.tasks[taskIndex.get(place.get("task"))];
  const trial = place.has("trial") ? task?.trials[Number(place.get("trial"))] : undefined;
  if (!trial || !backdrop) showBackdrop(task, place.get("family"));
  if (!trial) return trialPane.close();
  refill(
    trialPane,
    trialView(task, trial, () => trialPane.close()),
  );
  if (!trialPane.open) trialPane.showModal();
  trialPane.scrollTop = 0;
}

trialPane.addEventListener("click", (event) => event.target === trialPane && trialPane.close());
trialPane.addEventListener("close", () => {
  if (trialPane.open) return;
  const { task, family } = backdrop;
  history.replaceState(
    null,
    "",
    link({ ...(task && { task: task.id }), ...(family && { family }) }),
  );
});
addEventListener("hashchange", route);
route();
