"""A round on the running site, and the way in for its solvers."""

from urllib.parse import urlsplit

import solvers
from tests.browser.solver import Solver
from tests.support.packages import nonogram, round_of

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

CROSS = ("#...#", ".#.#.", "..#..", "#####")
LARGE = ["#" * row + "." * (30 - row) for row in range(1, 31)]
PLAIN, MULTICELL, MIRRORS, BIG = "01", "02", "03", "04"


def example(genre):
    """The file of a genre's example."""
    return solvers.dump(solvers.genres()[genre].example)


def team_round(slug="01", **settings):
    sources = [
        nonogram(*CROSS),
        example("nonogram-multicell"),
        example("nonogram-mirrors"),
        nonogram(*LARGE),
    ]
    return round_of(slug, [(source, 10) for source in sources], **settings)


class Hall:
    def __init__(self, contest, round, visit):
        self.contest, self.round, self._visit = contest, round, visit

    def run(self, step, body=None):
        self.contest.client("organizer").post(f"rounds/{self.round}/{step}/", body)

    def arrive(self, username, puzzle=None, *, wire=None, script=None, **options):
        """Signs in and opens the round. `script` runs before the page's own."""
        origin = (wire or self.contest.site).url
        page = self._visit(origin + urlsplit(self.contest.link(username)).path, **options)
        page.wait_for_url("**/contests/**")
        if script:
            page.context.add_init_script(script)
        path = urlsplit(self.contest.url(f"rounds/{self.round}/")).path
        page.goto(origin + path + (f"#{puzzle}" if puzzle else ""))
        return Solver(page)

    def seat(self, username="teammate1", puzzle=None, **options):
        """Arrives, and waits for the board."""
        return self.arrive(username, puzzle, **options).ready()

    def edit(self, username, *marks, puzzle=PLAIN):
        reply = self.contest.client(username).edit(self.round, puzzle, marks)
        assert reply.status_code == 200, reply.text

    def stored(self, puzzle=PLAIN):
        """The server's board of the first team: its seq, and its values by layer and place."""
        board = self.contest.client("teammate1").board(self.round, puzzle)
        return board["seq"], {(layer, place): value for layer, place, value in board["marks"]}
