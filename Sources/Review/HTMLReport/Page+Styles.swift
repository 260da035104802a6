extension Page {
  static let styles: HTML = """
    :root {
      color-scheme: light dark;
      --page: #f5f4f0; --card: #fff; --ink: #1c1d21; --quiet: #5a5d66; --line: #dddbd3; --accent: #1f5bc4;
      --tint: #e8effc; --on-accent: #fff; --error: #b3261e; --warning: #8a5300; --gone: #fde3e0; --new: #d9f2df;
    }
    @media (prefers-color-scheme: dark) {
      :root {
        --page: #131418; --card: #1d1f25; --ink: #ecedf1; --quiet: #a5a9b4; --line: #353842; --accent: #8db4ff;
        --tint: #24304a; --on-accent: #10131a; --error: #ff9c94; --warning: #f0bd62; --gone: #522421; --new: #1d4229;
      }
    }
    * { box-sizing: border-box; }
    body { margin: 0 auto; padding: 2rem 1rem; max-width: 66rem; background: var(--page); color: var(--ink);
      font: 1rem/1.45 system-ui, sans-serif; }
    h1, h2, h3, p, ul, ol { margin: 0; padding: 0; overflow-wrap: anywhere; }
    h1 { font-size: 1.75rem; letter-spacing: -.02em; }
    h2 { font-size: 1.25rem; }
    h3 { font-size: 1rem; }
    ul, ol { list-style: none; }
    a { color: var(--accent); }
    nav ul { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin-top: .5rem; }
    .quiet { color: var(--quiet); font-size: .875rem; }
    section { margin: 1.5rem 0; padding: 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 14px; }
    section > header { display: flex; justify-content: space-between; align-items: start; gap: 1rem; margin-bottom: 1rem; }
    button { flex: none; min-width: 44px; height: 44px; padding: 0 .6rem; font: inherit; font-weight: 600; cursor: pointer;
      color: var(--accent); background: var(--tint); border: 1px solid transparent; border-radius: 22px; }
    button.all { padding: 0 1.1rem; }
    button.all, button:hover, button.playing { color: var(--on-accent); background: var(--accent); }
    button:disabled { color: var(--quiet); background: none; border: 1px dashed var(--line); cursor: default; }
    :focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
    .screen { display: flex; flex-wrap: wrap; align-items: start; gap: 1.5rem; }
    .speech { flex: 1 1 20rem; min-width: 0; }
    .speech li, .changes div { display: flex; align-items: center; gap: .75rem; }
    .speech li { padding: .35rem .5rem; border-radius: 10px; }
    .speech li > div { flex: 1; min-width: 0; }
    .speech li.current { background: var(--tint); }
    .finding { margin: .25rem 0; padding-left: .6rem; font-size: .875rem; border-left: 3px solid; color: var(--quiet); }
    .finding.error { color: var(--error); }
    .finding.warning { color: var(--warning); }
    .wireframe { width: 320px; max-width: 100%; background: var(--page); border: 1px solid var(--line); border-radius: 18px; }
    @media (min-width: 48rem) { .wireframe { position: sticky; top: 1rem; } }
    .wireframe g { --mark: var(--quiet); cursor: pointer; }
    .wireframe .control { --mark: var(--accent); }
    .wireframe .flagged { --mark: var(--warning); }
    .wireframe rect { fill: var(--card); fill-opacity: .6; stroke: var(--mark); stroke-opacity: .6; }
    .wireframe.pictured rect { fill-opacity: 0; stroke-opacity: 1; }
    .wireframe .current rect { fill: var(--accent); fill-opacity: .25; stroke-width: 2.5; stroke-opacity: 1; }
    .wireframe circle { fill: var(--mark); }
    .wireframe text { font-size: 10.5px; fill: var(--ink); }
    .wireframe .number { font-size: 8.5px; font-weight: 700; text-anchor: middle; fill: var(--on-accent); }
    .track { position: relative; height: 14px; background: var(--page); border-radius: 7px; }
    .track i { position: absolute; height: 100%; min-width: 2px; background: var(--accent); border-radius: 3px; }
    .track .lost { background: none; border: 1px dashed var(--error); border-left: 3px solid var(--error); }
    .flow .quiet b { color: var(--error); }
    .dropped > div > p:first-child { text-decoration: line-through; color: var(--quiet); }
    .changes { margin: .5rem 0 1.25rem; border: 1px solid var(--line); border-radius: 10px; }
    .changes li { display: grid; gap: .35rem; padding: .5rem; }
    .changes li + li { border-top: 1px solid var(--line); }
    .changes button { width: 6rem; }
    del { background: var(--gone); }
    ins { background: var(--new); }
    """
}
