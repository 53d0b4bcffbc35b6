"""On which grids each piece of a genre is right, in its text, its check and its clauses.

A piece is a class or a function, named by the last part of its module. Whatever is not listed is
for the grids that the catalog has it on, and no others.
"""

from solvers.grids.tilings import TILINGS

ANY = frozenset(TILINGS)
GLUED = frozenset({"torus", "projective-plane"})
FLAT = ANY - GLUED
# Three cells meet at each vertex, so cells that touch share an edge.
THREE_WAY = frozenset({"hexagonal", "truncated-square", "pyramid"})
# A line can go straight on through a cell, from neighbour to neighbour.
STRAIGHT = THREE_WAY | {"square"}
ROWS = STRAIGHT | {"triangular", "penrose", "cubic"}
SIX_WAY = frozenset({"hexagonal", "triangular"})
FOUR_SIDED = frozenset({"square", "deltoidal-trihexagonal", "penrose", "cubic"})
REGULAR = SIX_WAY | {"square", "truncated-square", "snub-square", "rhombitrihexagonal"}
MIXED = frozenset({"truncated-square", "snub-square", "rhombitrihexagonal", "penrose"})
# At most four cells meet at a vertex, so two that touch only there have a neighbour in common.
_UP_TO_FOUR_WAY = STRAIGHT | {"cairo-pentagonal", "rhombitrihexagonal", "cubic", "torus"}
_SQUARES_OR_HEXAGONS = frozenset({"square", "hexagonal"})

FITS: dict[str, frozenset[str]] = {}


def _right_on(grids: frozenset[str], pieces: str) -> None:
    FITS.update(dict.fromkeys(pieces.split(), grids))


_right_on(
    ANY,
    """
    notated.Notated notated.OnEdges characters.Characters characters.Written
    shading.Filled shading.Linked shading.Outlined shading.Placed
    lines.Drawn lines.ShadedWay lines.DrawnBorders lines.LinkedRegions
    areas.BordersOrLabels areas.Areas
    derived.Visits derived.Gaps filling.Occupancy
    inside.Inside regions.Regions regions.Rooms boxes.NumberedRooms regions.InnerBorders
    banks.Amount lists.EntryList
    cells.clued cells.unclued cells.blocked cells.unblocked cells.everywhere
    cells.nowhere cells.showing named._open_cells magnets._beyond_two_cells
    reach.whole_grid reach.each_region reach.own_region reach.neighbours reach.touching
    reach.with_neighbours regions._each_room blocks._questioned
    answers.GivensAgree named._AllOpen arrows.NumbersPoint
    counts.All counts.ClueCounts counts.ClueCountsIf counts.CountInEach
    connection.Connected cohesion.ConnectedInEachRegion contact.Apart contact.Paired
    contact.NoFullVertex
    sizes.Islands sizes.AreasBeside snakes.DeadEnds repeats.NoRepeatedClue
    area_clues.AreaSize area_clues.CluesInArea area_clues.CluesApart
    rooms.WholeRegions rooms.NotAcrossBorders rooms.NeighboursDifferInCount
    region_pieces.PieceInEachRegion pairing.Tethered
    loops.SingleLoop visits.LongestVisit
    tours.VisitsEachRegion tours.BordersPatrolled tours.OneKindPerRegion tours.KindsAlternate
    tours.MissedRegionsApart
    paths.PathsBetweenClues paths.EqualEnds taut._TautSearch
    networks.LinesAtClue networks.OneNetwork straight.UnlikeEnds routes.plain_moves
    compass.king_moves
    division.WholeBorders division.CluesInEachRegion between.AreaBetween
    region_areas.DistinctAreas region_numbers.AreaNumbers region_numbers.AreaSums
    tiles.RegionsOfArea region_lists.WholeList
    filling.EachOnce regions._CountedUp multiples.NoRepeats equals.EqualsApart
    neighbourhood.CountsNeighbours reach.own_edges
    liberties.Liberties pearls.ColoursAlternate
    ciphers.SameLetterSameCount ciphers.OtherLetterOtherCount
    pairs.Unequal pairs.across_borders stocks.AllOrOne stocks.AtMostListed
    island_sizes.IslandsBetween island_sizes.EqualIslands girth.Unforked poles.BothOrNeither
    ships._shores visits.ShortestVisit near_counts.OffByOne
    strands.Ways routes.OnePath routes.Collects outlets.PathsToOutlets outlets.LengthsToOutlets
    arrivals.EndInGoals arrivals.EachGoalReached arrivals.GoalSums arrivals.MoveLengths
    moves.holes moves.grey_areas walls.NothingWalledOff
    circled.OneOfEachCircle circled.GivenArea circled.PairedCorridors
    badges.Badge border_counts.NarrowRegions
    latin._NoSpareRepeats comparisons.Larger totals.Sums blanks._NoBlanks bounded.Bounded
    chains.Chain pointers._AllNumbers pointers._figures pointers._white_cells pointers._to_touching
    lists.WordList word_pairs.EqualAtDots word_pairs.without_dots
    """,
)
_right_on(
    FLAT,
    """
    lines.ShadedSide derived.Enclosure derived.Encirclement reach.round_vertex
    connection._NoCrossing connection.Solid cohesion.ReachRim loops.KeptOutside
    visits.TouchCounts border_counts.BordersRoundCell dominoes.EachPairOnce dominoes.DominoSet
    border_counts.JunctionDots dots.Dots dots.AllDotsGiven splits.TwoParts walls.ShadedRegion
    split_areas.AreasMatchAcrossSplit split_areas.EitherBorder
    """,
)
_right_on(ANY - THREE_WAY, "reach.at_corners cohesion.DiagonallyConnected")
_right_on(ANY - MIXED, "counted._Counted counted._Marked")
_right_on(FLAT - {"pyramid", "cubic"}, "tiles.DistinctShapes")
_right_on(
    _UP_TO_FOUR_WAY, "girth.NoCornerContact region_snakes.SnakeRegions region_snakes.SnakeEnds"
)
_right_on(ROWS | {"torus"}, "reach.each_line ships._in_line")
# Two rows of triangles share two cells.
_right_on(ROWS - {"triangular"} | {"torus"}, "multiples.CountsItself")
# Elsewhere some row always has an odd length.
_right_on(frozenset({"square", "penrose", "cubic", "torus"}), "balance.HalfOfEachLine")
_right_on(frozenset({"square", "cubic", "torus"}), "balance.DistinctLines")
_right_on(SIX_WAY | GLUED | {"square", "pyramid"}, "alphabets.LettersDiffer")
_right_on(GLUED | {"square"}, "loop_pairs.TwoLoops loop_pairs.CrossedOrUnused")
_right_on(
    frozenset({"square", "torus"}),
    "lights.each_row lights.each_column comparisons.stacked_in_regions",
)
_right_on(STRAIGHT | {"torus"}, "directions.TurnsOneWay")
_right_on(_SQUARES_OR_HEXAGONS | GLUED, "comparisons.round_arrows")
_right_on(frozenset({"hexagonal"}), "ship_parts.SixWayParts polyhexes.Polyhexes")
_right_on(
    ROWS,
    """
    contact.NoRun rooms.NoRunOverTwoBorders
    equals.EqualsSpaced balance.NoLoneMiddle splits.CountsOtherRegion
    """,
)
_right_on(
    STRAIGHT | GLUED,
    """
    derived.Turns bends.StraightBesideTurn bends.TurnBetweenStraights bends.TurnsAlike
    spans.BridgeSpans spans.PairSpans
    straight.StraightLines crossings.Unbranched crossings.NoTurn crossings.OneLine
    journeys.PathTurns
    """,
)
_right_on(
    STRAIGHT,
    """
    arms.Balanced arms.SegmentLengths arms.Midpoints
    segments.SegmentsInRegion segments.TurnsBetweenCircles
    rays.RaysCover rays.RayLengths
    pearls.TurnsBeside mazes.Maze visits.RingVisits
    moves.Slides moves.Strokes moves.Moved moves.Landings walls.SightToWalls
    """,
)
_right_on(STRAIGHT | {"triangular", "cairo-pentagonal"}, "rings.RingRuns")
_right_on(REGULAR, "halves.TwinHalves halves.HalfAreas")
_right_on(SIX_WAY | {"square"}, "reach.pointed_at region_pieces.NoTwinsAcrossBorders")
_right_on(
    FOUR_SIDED,
    """
    diagonals.DiagonalsAtVertex diagonals.NoDiagonalLoop
    slashes.WholeDiagonals slashes.EachNumberOnce
    """,
)
_right_on(_SQUARES_OR_HEXAGONS | {"truncated-square"}, "galaxies.SymmetricAboutDots")
_right_on(
    _SQUARES_OR_HEXAGONS,
    """
    entries.Shading entries.Amounts outside.OutsideLists
    runs.Runs sums.RunSums patterns.RunsWithWildcards patterns.RunsInAnyOrder
    block_sums.BlockSums views.Skyline views.FirstMet views.SumBetweenGaps
    snakes.Snaking arms.steps_ahead region_symmetry.SymmetricRegions nesting.NoNesting
    escapes.OneWayOut spacing.CellsBetween countries.CountsNearestRegion regions._whole_lines
    tallied.SumOfRuns listed._DigitList
    journeys.EachToAGoal journeys.PathLengths courses.Entrances passages.Doors
    courses.EdgeArrows directions.FollowsArrows crossing.ice_patches
    nearest.ArrowsToNearest pieces.PiecesApart pointing.CountsKinds pointers._along_arrows
    twin_dots.WhiteDotOrTwoBlack twin_dots.SymmetricAboutOwnDots word_pairs.WordsApart
    words.ListedWords words.AllShown word_slots.FittedWords
    lookalikes.SameLetterSameRegion lookalikes.OtherLetterOtherShape
    """,
)
_right_on(
    _SQUARES_OR_HEXAGONS | {"torus"},
    "margins.Margins reach.own_lane counts.TallyCounts tallies.Tallies liars.OneLiar",
)
_right_on(ROWS | {"torus"}, "sight.Sight light.AllLit light.OutOfSight")
_right_on(_SQUARES_OR_HEXAGONS | GLUED, "dominoes.OutlinedDominoes")
_right_on(
    _SQUARES_OR_HEXAGONS,
    """
    thermometers.FromTheBulb thermometers.Thermometers
    directions.KeepsDirection directions.Undirected directed.Directed directed._Headed
    gates.ThroughGates gates.GateOrder
    flights.ArrowsLand flights.TipsDiffer flights.Flights flights._Pointed
    flights.Tips flights.Clearings
    word_search.OnlyWordsStruck word_search.WordsFound compass.CompassLines compass._Drawn
    tallied.DisplayedSkyline legends.WithLegend displays.Displays
    """,
)
_right_on(
    _SQUARES_OR_HEXAGONS,
    """
    cars.Cars cars.RoomToMove cars.Parking outlines.LinkedPieces stretches.RunLengths
    congruence.AllCongruent congruence.GivenCount congruence.TwoSetsOfCongruent badges.TwoBadges
    jigsaw.EachShapeAsShown
    """,
)
_right_on(
    SIX_WAY | {"square"},
    """
    regions.DashedRooms split_shading.NoTwinsInAPart split_shading.ConnectedInEachPart
    split_shading.NoBlockInAPart
    """,
)

# What a row is on each grid that has such things. Rules then speak of no columns.
ROW_MEANS = {
    "hexagonal": "Rows, and straight lines, run in three directions.",
    "pyramid": "Rows, and straight lines, run in three directions: level, and along both slopes.",
    "triangular": "A row, or straight line, is the strip between two neighbouring grid lines, "
    "in any of three directions.",
    "truncated-square": "Rows, and straight lines, run through opposite sides of the cells: "
    "level, upright and diagonally.",
    "penrose": "A row, or straight line, goes from rim to rim through opposite sides of each "
    "rhombus, and so bends.",
    "cubic": "A row, or straight line, goes through opposite sides of each cell, and on over the "
    "cube's edge.",
}
