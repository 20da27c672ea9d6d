// JupyterLab's Run All jumps to a notebook's last cell. In a lesson, this keeps the reader's place.
// It imports nothing, so it needs no bundler: the last lines are all that JupyterLab asks of one.
(() => {
  const isLesson = (notebook) =>
    notebook?.widgets?.some((cell) => cell.model?.sharedModel?.source?.includes("logreg_lab"));

  // The first cell that starts in view, and how far down the view it starts.
  function placeIn(notebook) {
    const view = notebook.outerNode.getBoundingClientRect();
    const shown = notebook.widgets.filter(({ node }) => {
      const { top, bottom } = node.getBoundingClientRect();
      return bottom > view.top && top < view.bottom && bottom > top;
    });
    const cell = shown.find(({ node }) => node.getBoundingClientRect().top >= view.top) ?? shown[0];
    return cell && { cell, top: cell.node.getBoundingClientRect().top };
  }

  // Outputs above vanish and come back as the cells run, so the place is held until they settle.
  function hold(notebook, { cell, top }, running) {
    const released = new AbortController();
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      document.addEventListener(type, () => released.abort(), { capture: true, signal: released.signal });
    }
    const view = notebook.outerNode;
    let finishedAt = Infinity, left;
    running.catch(() => {}).then(() => (finishedAt = performance.now()));
    (function stay() {
      const sinceFinish = performance.now() - finishedAt;
      // Once the cells have run, a long scroll that no change of height explains is the reader's.
      const jump = left && Math.abs(view.scrollTop - left.top) - Math.abs(view.scrollHeight - left.height);
      if (sinceFinish > 1000 || (sinceFinish > 0 && jump > 2) || cell.isDisposed) released.abort();
      if (released.signal.aborted) return;
      const now = cell.node.getBoundingClientRect();
      if (now.height) view.scrollTop += now.top - top;
      left = { top: view.scrollTop, height: view.scrollHeight };
      requestAnimationFrame(stay);
    })();
  }

  const plugin = {
    id: "logreg-lab-keep-place:plugin",
    autoStart: true,
    activate(app) {
      // Jupyter signals a command only once it has begun, and by then the page has moved.
      const execute = app.commands.execute.bind(app.commands);
      app.commands.execute = (id, args) => {
        const notebook = app.shell.currentWidget?.content;
        const place = id === "notebook:run-all-cells" && isLesson(notebook) && placeIn(notebook);
        const running = execute(id, args);
        if (place) {
          notebook.activeCellIndex = notebook.widgets.indexOf(place.cell);
          notebook.scrollToItem(notebook.activeCellIndex, "auto").catch(() => {});
          hold(notebook, place, running);
        }
        return running;
      };
    },
  };

  (window._JUPYTERLAB ??= {})["logreg-lab-keep-place"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
