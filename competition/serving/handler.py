"""Django's ASGI handler, with one trip to a thread for a request.

Django's own makes two trips for each middleware, and each waits for a busy event loop.
"""

from concurrent.futures import ThreadPoolExecutor

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from competition import threads

THREADS = 64  # few are ever busy: see competition.serving.gate


class Handler(ASGIHandler):
    def __init__(self) -> None:
        super().__init__()
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, "request")

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        def respond() -> HttpResponseBase:
            return threads.with_database(lambda: self.get_response(request))

        return await sync_to_async(respond, thread_sensitive=False, executor=self._threads)()
