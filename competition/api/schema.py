"""The OpenAPI schema."""

from functools import cache
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiJsonRenderer2, OpenApiYamlRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView


@cache
def _schema() -> Any:
    """Made once: it takes long enough to hold up a round, and anyone may ask for it."""
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


class Schema(APIView):
    schema = None
    permission_classes = []
    renderer_classes = [OpenApiJsonRenderer2, OpenApiJsonRenderer, OpenApiYamlRenderer]

    def get(self, request: Request) -> Response:
        return Response(_schema())
