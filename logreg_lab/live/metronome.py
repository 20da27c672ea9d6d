"""A clock in the browser, for playing through steps."""

import anywidget
import traitlets


class Metronome(anywidget.AnyWidget):
    """While `running`, `ticks` rises every `interval` milliseconds. It shows nothing.

    ipywidgets merges the ticks that the kernel is too busy for, so no backlog builds.
    """

    _esm = """export default {
      initialize({ model }) {
        let timer;
        function tick() {
          model.set("ticks", model.get("ticks") + 1);
          model.save_changes();
        }
        function startOrStop() {
          clearInterval(timer);
          if (model.get("running")) timer = setInterval(tick, model.get("interval"));
        }
        model.on("change:running", startOrStop);
        startOrStop();
        return () => clearInterval(timer);
      },
    };"""

    interval = traitlets.Int().tag(sync=True)
    running = traitlets.Bool().tag(sync=True)
    ticks = traitlets.Int().tag(sync=True, echo_update=False)
