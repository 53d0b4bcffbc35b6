from solvers.formats.pzpr.dialect import Dialect

DIALECTS: tuple[Dialect, ...] = ()
