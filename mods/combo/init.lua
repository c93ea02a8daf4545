-- Each move in a streak of merges is worth more than the last.
mod.state.streak = 0
mod.state.best = 0

local function multiplier()
  return ("×%g"):format(1 + mod.settings.percent * mod.state.streak / 100)
end

function mod.score(game, move, points)
  local state = mod.state
  state.streak = #move.merges > 0 and state.streak + 1 or 0
  state.best = math.max(state.best, state.streak)
  if state.streak > 0 and state.streak % 5 == 0 then
    game:effect("float", { x = move.merges[1].x, y = move.merges[1].y, text = multiplier() })
  end
  -- Hundreds are split off first, so that huge points cannot overflow on the way.
  local percent = mod.settings.percent * state.streak
  return points + points // 100 * percent + points % 100 * percent // 100
end

function mod.hud()
  return {
    { label = "Combo", value = mod.state.streak },
    { label = "Best combo", value = mod.state.best },
    { label = "Multiplier", value = multiplier() },
  }
end
