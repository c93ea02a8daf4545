mod.state.hammers = 0
mod.state.swaps = 0

local function earn(game, stock, message)
  if mod.state[stock] < mod.settings.most then
    mod.state[stock] = mod.state[stock] + 1
    game:say(message)
  end
end

function mod.after_move(game, move)
  for _, merge in ipairs(move.merges) do
    if merge.value >= mod.settings.hammer_at then earn(game, "hammers", "You earned a hammer") end
    if merge.value >= mod.settings.swap_at then earn(game, "swaps", "You earned a swap") end
  end
end

local function is_number(game, cell)
  local tile = game:get(cell.x, cell.y)
  return tile ~= nil and not tile.kind
end

mod.action("hammer", {
  label = "Hammer", icon = "🔨", counter = "Hammers", key = "1", cells = 1,
  enabled = function() return mod.state.hammers > 0 end,
  allow = is_number,
  run = function(game, cells)
    if #game:tiles() == 1 then return false end
    game:set(cells[1].x, cells[1].y, nil)
    game:effect("burst", { x = cells[1].x, y = cells[1].y })
    game:sound("blast")
    mod.state.hammers = mod.state.hammers - 1
  end,
})

mod.action("swap", {
  label = "Swap", icon = "⇄", counter = "Swaps", key = "2", cells = 2,
  enabled = function() return mod.state.swaps > 0 end,
  allow = is_number,
  run = function(game, cells)
    local a, b = game:get(cells[1].x, cells[1].y), game:get(cells[2].x, cells[2].y)
    if a.value == b.value then
      game:say("Pick two different numbers")
      return false
    end
    game:swap(a.x, a.y, b.x, b.y)
    mod.state.swaps = mod.state.swaps - 1
  end,
})

function mod.hud()
  return {
    { label = "Hammers", value = mod.state.hammers },
    { label = "Swaps", value = mod.state.swaps },
  }
end
