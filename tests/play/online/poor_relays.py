"""Simulated relays of little use, and how long moves take on them."""


def troubled(net):
    """Give five of a network's relays their faults."""
    relays = net.rng.sample(list(net.relays.values()), 5)
    relays[0].shadow = relays[1].shadow = True
    relays[2].refusal, relays[3].refusal = "blocked: unknown key", "restricted: members only"
    relays[4].mood = "dead"


def move_times(net, devices, thinking=2):
    """For each move of a game, the seconds until every device has what follows from it."""
    times = []
    while devices[0].board.phase == "playing":
        net.wait(thinking)
        began, number = net.now, max(each.board.round.number for each in devices)
        net.move()
        while any(d.board.phase == "playing" and d.board.round.number <= number for d in devices):
            net.step(0.05)
        times.append(net.now - began)
    return times
