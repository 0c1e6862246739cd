"""A shard set says which servers one process serves."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ShardSet:
    count: int | None = None  # None: as many shards as Discord asks for, all in this process
    ids: tuple[int, ...] = (0,)

    @property
    def fraction(self) -> float:
        return len(self.ids) / (self.count or 1)

    @property
    def is_everything(self) -> bool:
        return self.fraction == 1

    @property
    def leads(self) -> bool:
        """Return whether this is the process that does what is done once for the whole bot."""
        return 0 in self.ids

    def owns(self, server_id: int) -> bool:
        return (server_id >> 22) % (self.count or 1) in self.ids

    def __str__(self) -> str:
        if self.count is None:
            return "all shards"
        return f"shard(s) {', '.join(map(str, self.ids))} of {self.count}"


ALL_SHARDS = ShardSet()
