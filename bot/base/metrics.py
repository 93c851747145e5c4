"""What /metrics reports. No label ever holds a name, an id or a word."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.active = Gauge("hangman_active", "1 if active, 0 if standing by", registry=registry)
        self.updates = Counter(
            "hangman_updates", "Updates, by what became of them", ["result"], registry=registry
        )
        self.handling = Histogram(
            "hangman_handling_seconds", "Handling and committing a batch", registry=registry
        )
        self.board_delay = Histogram(
            "hangman_board_delay_seconds",
            "From a board being owed to its delivery",
            buckets=(0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 300),
            registry=registry,
        )
        self.backlog = Gauge("hangman_backlog_chats", "Chats owed a message", registry=registry)
        self.throttled = Counter(
            "hangman_rate_limited", "Messages that Telegram refused with 429", registry=registry
        )
        self.games = Counter(
            "hangman_games", "Finished games", ["mode", "outcome"], registry=registry
        )
