"""Every page and dialog of the exhibition, and who looks at it."""

from typing import NamedTuple

CUP, FINALS = "/contests/cup/", "/contests/finals/"
DONE, OPEN, NEXT = (f"{CUP}rounds/{round}/" for round in ("done", "open", "next"))
SETUP = CUP + "setup/rounds/next/"
HERONS = DONE + "entrants/{team}/"
BOARD = "#board [role=gridcell]"
AIDED = "body:has(#joint-panel *) " + BOARD  # an aid is loaded after its board


class Stop(NamedTuple):
    """Each of `clicks` is pressed in turn, and then `shows` must be visible."""

    visitor: str
    path: str
    shows: str = "h1"
    clicks: tuple[str, ...] = ()
    status: int = 200


def pages(visitor, under, paths):
    return [Stop(visitor, under + path.removeprefix(".")) for path in paths.split()]


def dialog(opener, name, shows=""):
    return Stop("teammate1", OPEN + "#04", f"#{name}[open] {shows}", (opener,))


TOUR = [
    *pages("stranger", "/", "sign-in/ reset/ reset/{reset}/ invitation/{invitation}/"),
    *pages("stranger", "/", "genres/?q=hexagonal contests/cup/join/"),
    Stop("stranger", "/genres/nurikabe/", "#violations li", ("#faults",)),
    Stop("stranger", "/genres/kakuro/", "#help[open]", (BOARD, "#open-help")),
    Stop("stranger", "/enter/mistyped/", status=404),
    Stop("stranger", "/nowhere/", status=404),
    Stop("teammate1", CUP + "queue/", status=403),
    *pages("head", "/", ". account/ administration/ administration/backup/ new-contest/"),
    Stop("head", "/account/", ".secret", ("[action$='tokens/'] button",)),
    # People
    *pages("organizer", CUP, "people/ people/new/ people/{person}/ teams/ teams/{team}/"),
    *pages("organizer", CUP, "people/import/ people/import/{roster}/ categories/ registration/"),
    Stop("organizer", CUP + "people/{person}/", ".slip", ("button:text('slip')",)),
    # Building
    *pages("organizer", CUP + "setup/", ". settings/ delete/ preflight/ fresh/"),
    *pages("organizer", SETUP, ". settings/ add/{upload}/ generate/ picture/ arrange/"),
    *pages("organizer", SETUP, "puzzles/{item}/ sections/ sections/new/ sections/{section}/"),
    *pages("organizer", SETUP, "linked/generate/ preview/"),
    *pages("organizer", CUP + "setup/rounds/", "knot/linked/ C/stages/"),
    Stop("organizer", SETUP + "puzzles/{item}/preview/", BOARD),
    Stop("starter", FINALS + "setup/rounds/Y/playoff/"),
    Stop("organizer", NEXT + "editor/"),
    Stop("organizer", OPEN + "puzzles/02/editor/", "#problems[aria-busy=false]"),
    # Running
    *pages("organizer", CUP, ". control/?round=open control/?round=next downloads/ scores/"),
    *pages("organizer", CUP, "rounds/C/stages/ rounds/done/puzzles/01/versions/"),
    *pages("organizer", CUP, "standings/?of=teams standings/projector/?of=teams"),
    *pages("starter", FINALS, "rounds/Y/playoff/ rounds/X/playoff/race/"),
    # Judging
    *pages("judge", CUP, "queue/ disputes/ disputes/{dispute}/ decisions/ audit/"),
    *pages("judge", DONE, "signals/ rejudges/ rejudges/{rejudge}/ charts/"),
    Stop("judge", HERONS + "puzzles/01/?status=open", "#replayed"),
    Stop("judge", HERONS + "bonus/"),
    # A solver's results
    *pages("teammate1", CUP, ". entrants/{team}/sheet/"),
    *pages("teammate1", DONE, "instructions/ solutions/ entrants/{team}/"),
    Stop("judge", DONE + "results/"),
    Stop("teammate1", HERONS + "puzzles/02/", "#replayed"),
    # Solving
    Stop("teammate1", NEXT, "#lobby"),
    *(Stop("teammate1", f"{OPEN}#{puzzle}", BOARD) for puzzle in ("01", "02", "03", "04")),
    Stop("teammate1", DONE, BOARD),
    dialog("#open-help", "help"),
    dialog("#open-history", "history", "#history-states button"),
    dialog("#open-reading", "reading", "svg"),
    dialog("#open-messages", "messages"),
    dialog("#finish", "confirm"),
    Stop("teammate1", CUP + "rounds/knot/", f"body:has([data-thread]) {BOARD}"),
    *(Stop("teammate1", f"{CUP}rounds/{round}/", AIDED) for round in ("solid", "secret")),
    Stop("teammate1", CUP + "rounds/C/", ":is(#course-actions button, #hand-in):visible"),
    Stop("rival", CUP + "rounds/C/", AIDED),
    Stop("racer", FINALS + "rounds/X/", BOARD),
]
