mod.state.left = mod.settings.seconds

function mod.setup(rules)
  rules.title = "Blitz"
  rules.tick_ms = 1000
  rules.undo = false -- it would turn the clock back
end

function mod.tick(game)
  mod.state.left = mod.state.left - 1
  if mod.state.left <= 5 then game:sound("tick") end
end

function mod.win(game)
  return mod.state.left <= 0 and game.score >= mod.settings.target, ("Time! %d points"):format(game.score)
end

function mod.lose(game)
  return mod.state.left <= 0, ("Time! %d points"):format(game.score)
end

function mod.hud()
  return {
    { label = "Time", value = mod.state.left, max = mod.settings.seconds },
    { label = "Target", value = mod.settings.target },
  }
end
