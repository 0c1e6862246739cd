"""One line for each figure, beside its target."""


def report(measure, value, target=None, unit="", detail="", at_least=False):
    goal = verdict = ""
    if target is not None:
        goal = f"{'≥' if at_least else '≤'} {target}{unit}"
        verdict = "met" if (value >= target if at_least else value <= target) else "MISSED"
    shown = f"{value:.3g}" if value < 100 else f"{value:,.0f}"
    print(f"{measure:<52}{shown + unit:>9}  {goal:<10}{verdict:<8}{detail}", flush=True)


def report_lateness(name, played):
    late = played.unanswered + sum(seconds > 3 for seconds in played.seconds)
    detail = f"of {len(played.seconds) + played.unanswered:,}"
    if played.seconds:
        detail += f"; median {played.median_ms:.0f} ms, worst {1000 * max(played.seconds):.0f} ms"
    report(name, late, 0, detail=detail)
