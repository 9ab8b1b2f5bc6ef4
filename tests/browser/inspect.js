// Runs in each page before its own scripts. Every check returns a list of faults, in words.
(() => {
  const name = (element) => element.cloneNode().outerHTML.slice(0, 120);
  const all = (root, selector) => [...root.querySelectorAll(selector)];

  const [pointed, keyed] = [new WeakSet(), new WeakSet()];
  const listen = EventTarget.prototype.addEventListener;
  Element.prototype.addEventListener = function (type, ...rest) {
    if (/^(click|dblclick|pointerdown|mousedown|touchstart)$/.test(type)) pointed.add(this);
    if (type === "keydown") keyed.add(this);
    return listen.call(this, type, ...rest);
  };

  /** A slider's marks and a toolbar's buttons share one stop for Tab, and keys move among them. */
  function sharesTabStop(element) {
    const whole = element.parentElement.closest('[role="slider"], [role="toolbar"]');
    if (!keyed.has(whole)) return false;
    if (whole.role === "slider") return whole.tabIndex >= 0 && whole.ariaValueNow !== null;
    const buttons = all(whole, "button");
    return buttons.includes(element) && buttons.some((button) => button.tabIndex >= 0);
  }

  /** Whatever answers the pointer must be within the keyboard's reach. */
  function keyboard(widget) {
    // A map of inputs is a short cut to what the bit buttons beside it do.
    const hasTwin = (element) =>
      element.closest(".lcs-input-map") && widget.querySelector(".lcs-toggles button");
    return all(widget, "*")
      .filter((element) => pointed.has(element) && element.tabIndex < 0)
      .filter((element) => !hasTwin(element) && !sharesTabStop(element))
      .map((element) => `only a pointer can use ${name(element)}`);
  }

  function motion(widget) {
    const moving = widget.getAnimations({ subtree: true });
    return moving.map(({ effect }) => `moves despite reduced motion: ${name(effect.target)}`);
  }

  function parseNumber(text) {
    const [, digits, unit] = text.replace("−", "-").match(/(-?[\d,.]+(?:e[-+]?\d+)?)([KM]?)/) ?? [];
    return Number.parseFloat(digits?.replaceAll(",", "")) * ({ K: 1e3, M: 1e6 }[unit] ?? 1);
  }

  /** Reads each line's end off the axis, as a sighted reader would, and compares the words. */
  function lineEnds(chart) {
    const ticks = all(chart, ".lcs-y-tick").map((tick) => ({
      value: parseNumber(tick.textContent),
      at: 10 * Number.parseFloat(tick.style.top),
    }));
    const [low, high] = [ticks[0], ticks.at(-1)];
    // Where the axis puts a value, be it linear or logarithmic.
    const places = (value) =>
      [Number, Math.log].map(
        (scale) =>
          low.at +
          ((high.at - low.at) * (scale(value) - scale(low.value))) /
            (scale(high.value) - scale(low.value)),
      );
    const label = chart.getAttribute("aria-label");
    const legend = all(chart, ".lcs-legend > *").map((entry) => entry.textContent.trim());
    const latest = label.split("Latest: ")[1] ?? "";
    return all(chart, ".lcs-line")
      .reverse()
      .flatMap((line, index) => {
        const end = line.getAttribute("d").match(/,(-?[\d.]+)Z?$/);
        if (!end) return [];
        const words = `, ${latest}`.split(`, ${legend[index]} `).slice(1);
        const near = (text) => places(parseNumber(text)).some((at) => Math.abs(at - end[1]) < 20);
        return words.some(near) ? [] : [`${legend[index]} ends elsewhere than it says: ${label}`];
      });
  }

  /** Every drawing belongs to an image whose words give some of its numbers. */
  function alternatives(widget) {
    // A key's swatch, and the wires between bits that are buttons, hold no data of their own.
    const drawings = all(widget, ".lcs-figure svg:not(th *, .lcs-address ~ *)");
    // A drawing that is the face of a slider has the slider's words.
    const imageOf = (svg) =>
      svg.closest('[role="img"]') ?? (svg.matches('[role="slider"] > *') ? svg.parentElement : svg);
    return [...new Set(drawings.map(imageOf))].flatMap(
      (image) => {
        const words = image.getAttribute("aria-label") ?? image.querySelector("title")?.textContent;
        if (!/\d|No data yet/.test(words ?? "") || /NaN|undefined/.test(words)) {
          return [`no text alternative with data: ${name(image)}`];
        }
        // A `LineChart` is an image with its axes. A `Plot`'s curves have no latest value to tell.
        return image.matches(".lcs-chart:has(.lcs-line)") ? lineEnds(image) : [];
      },
    );
  }

  async function serious(context, options) {
    const { violations } = await axe.run(context, { resultTypes: ["violations"], ...options });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message}`),
      );
  }

  /** Contrast is axe's slowest rule by far, so one piece of text stands for all that look alike. */
  function unlikeTexts(root) {
    const grounds = new Map([[null, ""]]);
    const ground = (element) => {
      if (!grounds.has(element)) {
        const { backgroundColor, opacity } = getComputedStyle(element);
        const own = `${backgroundColor} ${opacity};`.replace("rgba(0, 0, 0, 0) 1;", "");
        grounds.set(element, ground(element.parentElement) + own);
      }
      return grounds.get(element);
    };
    const samples = new Map();
    for (const element of all(root, "*")) {
      const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      const { length } = texts.map((text) => text.data.trim()).join("");
      if (!length || !element.checkVisibility({ opacityProperty: true })) continue;
      const { color, fontSize } = getComputedStyle(element);
      // axe passes no verdict on a single character.
      const look = [element.tagName, color, fontSize, length > 1, ground(element)].join();
      if (!samples.has(look)) samples.set(look, element);
    }
    return [...samples.values()];
  }

  async function accessibility(selector) {
    const root = document.querySelector(selector);
    for (const details of all(root, "details")) details.open = true;
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const faults = await serious(root, { rules: { "color-contrast": { enabled: false } } });
    for (const scheme of ["slate", "default"]) {
      document.body.dataset.mdColorScheme = scheme;
      const found = await serious(unlikeTexts(root), { runOnly: ["color-contrast"] });
      faults.push(...found.map((fault) => `${scheme} ${fault}`));
    }
    return faults;
  }

  function sidewaysScroll() {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [`is ${scrollWidth} px wide`] : [];
  }

  /** What a reader with no scripts, or with paper, would miss or could not use. */
  function unreadable(onPaper) {
    const article = document.querySelector("article");
    const shown = (element) => element.checkVisibility({ visibilityProperty: true });
    const invites = (element) => getComputedStyle(element).pointerEvents !== "none";
    const controls = all(article, 'button, input, select, textarea, [role="slider"]');
    const wanted = all(article, ".lcs-figure, .lcs-maths, details.question > *, details.example > *").filter(
      (element) =>
        (onPaper || !element.closest("details")) && !element.matches(":has(~ .lcs-print-figure)"),
    );
    const right = article.getBoundingClientRect().right + 1;
    const clipped = (element) =>
      getComputedStyle(element).overflow === "visible"
        ? element.getBoundingClientRect().right > right
        : element.scrollWidth > element.clientWidth + 1 ||
          element.scrollHeight > element.clientHeight + 8;
    const boxes = all(article, "div:not(.lcs-maths *), section, table, pre > code, textarea");
    return [
      ...controls.filter((one) => shown(one) && invites(one)).map((one) => `dead ${name(one)}`),
      ...wanted
        .filter((one) => !shown(one) || !one.textContent.trim())
        .map((one) => `missing ${name(one)}`),
      ...all(article, "lcs-widget")
        .filter((one) => onPaper && one.offsetHeight > innerHeight)
        .map((one) => `taller than a sheet: ${one.id}`),
      ...boxes
        .filter((one) => onPaper && shown(one) && clipped(one))
        .map((one) => `clipped ${name(one)}`),
    ];
  }

  /**
   * How far below the widget's top its picture starts: the first drawing, table of results, string
   * of symbols, or board of pieces to press. Titles, figures in words and a view's forms are not it.
   */
  function pictureStart(widget) {
    const drawn = `svg, img, [role="img"]:not(.lcs-chart), tbody, .lcs-symbols, .lcs-formula-clauses,
      .lcs-bin, .knapsack-sack, .brigade_ledger-bucket, .brigade_corridor-column > i`;
    const other = `details, [role="status"], .lcs-button, .lcs-formula-variables, .lcs-upload,
      .table-preview`;
    const tops = all(widget.querySelector(".lcs-figure"), drawn)
      .filter((one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest(other))
      .map((one) => one.getBoundingClientRect().top);
    return Math.round(Math.min(...tops) - widget.getBoundingClientRect().top);
  }

  /** A box shows all of its value, unless that is a long text. A seed may have six digits. */
  function clippedValues(widget) {
    const pen = document.createElement("canvas").getContext("2d");
    return all(widget, '[type="text"], select').flatMap((box) => {
      const menu = box.selectedOptions?.[0];
      const text = box.name === "seed" ? "888888" : (menu?.text ?? box.value);
      const { fontSize, fontFamily, paddingLeft } = getComputedStyle(box);
      pen.font = `${fontSize} ${fontFamily}`;
      const room = box.clientWidth - 2 * Number.parseFloat(paddingLeft) - (menu ? 16 : 0);
      const clipped = text.length <= 30 && pen.measureText(text).width > room + 1;
      return box.checkVisibility() && clipped ? [`clips "${text}" in ${name(box)}`] : [];
    });
  }

  window.inspect = {
    widget: (widget) =>
      [keyboard, motion, alternatives, clippedValues].flatMap((check) => check(widget)),
    pictureStart,
    clippedValues,
    page: async (selector) => [...(await accessibility(selector)), ...sidewaysScroll()],
    unreadable,
  };
})();
