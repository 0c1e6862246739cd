"""This module keeps a server's recaps and season endings on the schedule.

Each appointment is replaced by the next in the transaction that takes it, before anything is
posted. So a crash can lose a post, but never repeat one, and downtime leaves no backlog.
"""

from bot.casino.bank import Bank
from bot.model.calendar import DAY, next_midnight
from bot.model.schedule import WARNING_SECONDS, Appointment, Occasion, recap_due, season_boundary
from bot.model.settings import Settings

_OF_A_SEASON = (Occasion.SEASON_WARNING, Occasion.SEASON_END)


def follow_settings(bank: Bank, before: Settings, channel_id: int) -> None:
    """Bring the schedule in line with settings that an admin has just changed in this channel."""
    after, rows = bank.settings, bank.store.schedule
    recap = rows.get(bank.server.id, Occasion.RECAP)
    plan_recap(bank, recap.period if recap else bank.week)
    # An end that players have been warned of keeps its time, whatever the zone.
    warning = rows.get(bank.server.id, Occasion.SEASON_WARNING)
    if before.season_months != after.season_months:
        plan_season(bank, bank.server.season, channel_id)
    elif warning and before.time_zone != after.time_zone:
        end = season_boundary(warning.due_at, after.season_months, after.time_zone)
        rows.save(warning._replace(due_at=end - WARNING_SECONDS))


def start_afresh(bank: Bank) -> None:
    """Drop what has come due since a restored backup was made, as it may have been done."""
    bank.store.schedule.drop(bank.server.id, Occasion.WELCOME)
    recap, season = (
        bank.store.schedule.get(bank.server.id, Occasion.RECAP),
        season_appointment(bank),
    )
    if recap and recap.due_at <= bank.now:
        plan_recap(bank, max(recap.period + 1, bank.week))
    if season and season.due_at <= bank.now:
        plan_season(bank, season.period, season.channel_id)


def plan_recap(bank: Bank, week: int) -> None:
    """Plan a week's recap.

    One that is turned off stays until it is due, with no channel, so that turning it on again
    cannot go back to a week that was posted.
    """
    rows, channel_id = bank.store.schedule, bank.settings.recap_channel or 0
    if channel_id or rows.get(bank.server.id, Occasion.RECAP):
        due = recap_due(week, bank.settings.time_zone)
        rows.save(Appointment(bank.server.id, Occasion.RECAP, due, channel_id, week))


def plan_season(bank: Bank, season: int, channel_id: int) -> None:
    """Plan the warning of a season's end, at the first boundary that leaves time for it."""
    settings, earlier = bank.settings, season_appointment(bank)
    bank.store.schedule.drop(bank.server.id, *_OF_A_SEASON)
    if settings.season_months:
        end = season_boundary(
            bank.now + WARNING_SECONDS, settings.season_months, settings.time_zone
        )
        channel_id = earlier.channel_id if earlier else channel_id
        bank.store.schedule.save(
            Appointment(
                bank.server.id, Occasion.SEASON_WARNING, end - WARNING_SECONDS, channel_id, season
            )
        )


def plan_the_end(bank: Bank, warning: Appointment) -> float:
    """Return when the season ends. A warning that is late still leaves players two days."""
    end = warning.due_at + WARNING_SECONDS
    if end < bank.now + 2 * DAY:
        end = next_midnight(bank.now + 2 * DAY, bank.settings.time_zone)
    bank.store.schedule.save(warning._replace(kind=Occasion.SEASON_END, due_at=end))
    return end


def season_appointment(bank: Bank) -> Appointment | None:
    found = (bank.store.schedule.get(bank.server.id, kind) for kind in _OF_A_SEASON)
    return next(filter(None, found), None)


def season_ends(bank: Bank) -> tuple[float, int] | None:
    """Return when the season is to end by itself, and the channel where that is announced."""
    if (planned := season_appointment(bank)) is None:
        return None
    warned = planned.kind is Occasion.SEASON_END
    return planned.due_at + (0 if warned else WARNING_SECONDS), season_channel(bank, planned)


def season_channel(bank: Bank, planned: Appointment) -> int:
    """Choose where players look. The channel where an admin turned it on may be a private one."""
    settings = bank.settings
    return settings.recap_channel or next(iter(settings.channels), planned.channel_id)
