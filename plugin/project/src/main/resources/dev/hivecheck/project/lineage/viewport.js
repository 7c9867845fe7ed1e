// Moves about the diagram: by scrolling, dragging, zooming and the arrow keys.

const ZOOM = {least: 0.25, readable: 0.85, ample: 1.15, most: 2, step: 1.25};
const DRAG_THRESHOLD = 4;
const DIRECTIONS = new Map([['ArrowLeft', [-1, 0]], ['ArrowRight', [1, 0]], ['ArrowUp', [0, -1]], ['ArrowDown', [0, 1]]]);

const viewport = byId('viewport');
let drawing;
let zoom = 1;

function showDiagram(view) {
  drawing = drawDiagram(view, viewport.clientWidth / ZOOM.readable);
  drawing.focus?.setAttribute('tabindex', 0);
  resetView();
}

/** As much as fits while its text can still be read, around what matters most. */
function resetView() {
  const fitsWidth = (viewport.clientWidth - 1) / drawing.width;
  const fitsHeight = drawing.isList ? 1 : (viewport.clientHeight - 1) / drawing.height;
  setZoom(clamp(Math.min(fitsWidth, fitsHeight), ZOOM.readable, ZOOM.ample));
  drawing.focus?.scrollIntoView({block: 'center', inline: 'center'});
}

function setZoom(wanted) {
  zoom = clamp(wanted, ZOOM.least, ZOOM.most);
  canvas.style.scale = zoom;
  Object.assign(byId('extent').style, {width: `${drawing.width * zoom}px`, height: `${drawing.height * zoom}px`});
  byId('zoom').value = `${Math.round(zoom * 100)}%`;
  byId('zoom-out').ariaDisabled = zoom === ZOOM.least;
  byId('zoom-in').ariaDisabled = zoom === ZOOM.most;
}

/** The point stays where it is on the screen. */
function zoomBy(factor, point = centreOf(viewport)) {
  const [before, oldZoom] = [canvas.getBoundingClientRect(), zoom];
  setZoom(zoom * factor);
  const after = canvas.getBoundingClientRect();
  const drift = axis => after[axis] + (point[axis] - before[axis]) * zoom / oldZoom - point[axis];
  viewport.scrollBy(drift('x'), drift('y'));
}

function centreOf(element) {
  const {x, y, width, height} = element.getBoundingClientRect();
  return {x: x + width / 2, y: y + height / 2};
}

function startDrag(press) {
  const [left, top] = [viewport.scrollLeft, viewport.scrollTop];
  const dragging = new AbortController();
  const until = {signal: dragging.signal};
  addEventListener('pointermove', move => {
    if (Math.hypot(move.x - press.x, move.y - press.y) > DRAG_THRESHOLD) {
      viewport.scrollTo(left + press.x - move.x, top + press.y - move.y);
      viewport.onclick = click => click.preventDefault();
    }
  }, until);
  addEventListener('pointerup', () => {
    dragging.abort();
    // The click that ends a drag comes first.
    setTimeout(() => viewport.onclick = null);
  }, until);
}

/** Gives the focus to the nearest name that way. Straight ahead counts as nearer than aslant. */
function moveFocus(from, [dx, dy]) {
  const start = centreOf(from);
  const distance = anchor => {
    const end = centreOf(anchor);
    const [x, y] = [end.x - start.x, end.y - start.y];
    const ahead = x * dx + y * dy;
    return ahead > 2 ? ahead + 2 * Math.abs(x * dy + y * dx) : Infinity;
  };
  [...canvas.querySelectorAll('a')].map(anchor => ({anchor, distance: distance(anchor)}))
      .reduce((nearest, each) => each.distance < nearest.distance ? each : nearest, {distance: Infinity}).anchor?.focus();
}

const ZOOM_ACTIONS = [
  {button: 'zoom-in', keys: ['+', '='], act: () => zoomBy(ZOOM.step)},
  {button: 'zoom-out', keys: ['-'], act: () => zoomBy(1 / ZOOM.step)},
  {button: 'reset', keys: ['0'], act: resetView},
];
ZOOM_ACTIONS.forEach(({button, act}) => byId(button).addEventListener('click', act));

viewport.addEventListener('keydown', event => {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  ZOOM_ACTIONS.find(({keys}) => keys.includes(event.key))?.act();
  if (DIRECTIONS.has(event.key)) {
    event.preventDefault();
    moveFocus(event.target, DIRECTIONS.get(event.key));
  }
});
// The diagram is one stop for Tab, however many names it has.
canvas.addEventListener('focusin', event => {
  canvas.querySelector('[tabindex="0"]')?.setAttribute('tabindex', -1);
  event.target.setAttribute('tabindex', 0);
});
// A touchpad's pinch also comes as the wheel with Ctrl.
viewport.addEventListener('wheel', event => {
  if (event.ctrlKey || event.metaKey) {
    event.preventDefault();
    zoomBy(ZOOM.step ** clamp(-event.deltaY / 40, -1, 1), event);
  }
}, {passive: false});
byId('extent').addEventListener('pointerdown', event => event.pointerType === 'mouse' && event.button === 0 && startDrag(event));
viewport.addEventListener('dragstart', event => event.preventDefault());
