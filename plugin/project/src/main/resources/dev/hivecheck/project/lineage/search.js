// Finds tables and columns by name. The matches lie over the diagram, so that nothing else moves.

const MOST_MATCHES = 100;

const searchBox = byId('search');
const matchList = byId('matches');

/** Names with every word in them: whole names first, then tables, then the worst. */
function matchesOf(text, vertices) {
  const words = text.split(/\s+/);
  const isWhole = name => name === text || name.endsWith('.' + text);
  return vertices.filter(({name}) => words.every(word => name.includes(word)))
      .sort((a, b) => isWhole(b.name) - isWhole(a.name) || a.isColumn - b.isColumn || worstFirst(a, b));
}

function showMatches(vertices) {
  const text = searchBox.value.trim().toLowerCase();
  const found = text ? matchesOf(text, vertices) : [];
  const cut = found.length > MOST_MATCHES ? `; the first ${MOST_MATCHES} are listed. Type more to narrow them.` : '';
  const total = found.length === 1 ? '1 match' : `${number(found.length)} matches`;
  fill(byId('match-count'), found.length ? total + cut : 'No table or column matches.');
  fill(matchList, found.slice(0, MOST_MATCHES).map((vertex, place) =>
    html('li', {id: `match-${place}`, role: 'option', 'data-address': addressOf(vertex)},
        mark(vertex.state), html('span', {}, vertex.name))));
  openMatches(text !== '');
  activate(matchList.firstElementChild);
}

function openMatches(isOpen) {
  byId('found').hidden = !isOpen;
  searchBox.ariaExpanded = isOpen;
}

const activeMatch = () => matchList.querySelector('[aria-selected=true]');

function activate(match) {
  activeMatch()?.removeAttribute('aria-selected');
  match?.setAttribute('aria-selected', true);
  match?.scrollIntoView({block: 'nearest'});
  searchBox.setAttribute('aria-activedescendant', match?.id ?? '');
}

function choose(match) {
  if (match) {
    byId('panel').querySelector('h2').focus();
    location.hash = match.dataset.address;
  }
}

const SEARCH_KEYS = new Map([
  ['ArrowDown', () => activate(activeMatch()?.nextElementSibling ?? matchList.firstElementChild)],
  ['ArrowUp', () => activate(activeMatch()?.previousElementSibling ?? matchList.lastElementChild)],
  ['Enter', () => choose(activeMatch())],
]);

function startSearch(vertices) {
  searchBox.addEventListener('input', () => showMatches(vertices));
  searchBox.addEventListener('focus', () => showMatches(vertices));
  searchBox.addEventListener('blur', () => openMatches(false));
  searchBox.addEventListener('keydown', event => {
    if (SEARCH_KEYS.has(event.key) && !event.isComposing) {
      event.preventDefault();
      SEARCH_KEYS.get(event.key)();
    }
  });
  // Or the box would lose the focus, and close the list before the click.
  byId('found').addEventListener('mousedown', event => event.preventDefault());
  matchList.addEventListener('click', event => choose(event.target.closest('li')));
  addEventListener('keydown', event => {
    if (event.key === '/' && event.target !== searchBox) {
      event.preventDefault();
      searchBox.focus();
      searchBox.select();
    }
  });
}
