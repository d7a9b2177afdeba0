"""The numbers behind `/metrics`. Each bot has its own registry."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.clicks = Counter("hoshi_clicks", "Clicks and slash commands received", registry=registry)
        self.answer_seconds = Histogram(
            "hoshi_answer_seconds", "From receiving a click to its first answer", buckets=_SECONDS, registry=registry
        )
        self.refusals = Counter("hoshi_refusals", "Clicks and commands refused", ["reason"], registry=registry)
        self.errors = Counter("hoshi_errors", "Unexpected errors, each with a line in the log", registry=registry)
        self.live_games = Gauge("hoshi_live_games", "Games that have not ended", registry=registry)
        self.sweep_seconds = Histogram(
            "hoshi_sweep_seconds", "One pass over reminders and deadlines", buckets=_SECONDS, registry=registry
        )
        self.loop_lag = Histogram(
            "hoshi_loop_lag_seconds", "How late a timer fires on the event loop", buckets=_SECONDS, registry=registry
        )
