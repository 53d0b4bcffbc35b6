"""Puzzles of one loop."""

from solvers.catalog.loops import circles, gaps, plain, tours

GENRES = (
    plain.SLITHERLINK,
    plain.SIMPLE_LOOP,
    plain.CASTLE_WALL,
    circles.MASYU,
    circles.BALANCE_LOOP,
    circles.GERADEWEG,
    circles.MIDLOOP,
    gaps.YAJILIN,
    gaps.KOBURIN,
    gaps.REGIONAL_YAJILIN,
    tours.COUNTRY_ROAD,
    tours.DETOUR,
    tours.DOTCHI_LOOP,
    tours.DOUBLE_BACK,
    tours.MOON_OR_SUN,
)
