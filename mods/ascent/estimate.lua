-- How good a position is, for hints and `sim`. The unit is one round.
local charms = require "charms"

local state = mod.state

-- About what a round scores without relics. Relics raise the targets in step, so one number serves every round.
local PLAIN_ROUND = 900
local READY, ROUGH, CROWDED, SHARED_STYLE, SPARE_MOVE = 0.6, 0.15, 0.25, 0.1, 0.005

-- What a slide along these lines would score without relics, and how much neighbours differ.
local function survey(values, lines, length, line_step, cell_step)
  local points, merges, roughness = 0, 0, 0
  for line = 0, lines - 1 do
    local previous, is_merged
    for place = 0, length - 1 do
      local value = values[line * line_step + place * cell_step]
      if value then
        if value == previous and not is_merged then
          points, merges, is_merged = points + 2 * value, merges + 1, true
        else
          is_merged = false
        end
        roughness = roughness + math.abs(value - (previous or value))
        previous = value
      end
    end
  end
  return points * merges, roughness
end

local function board_worth(game)
  local width, height = game.width, game.height
  local values, tiles = {}, game:tiles()
  for _, tile in ipairs(tiles) do values[(tile.y - 1) * width + tile.x - 1] = tile.value end
  local across, rough_across = survey(values, height, width, width, 1)
  local down, rough_down = survey(values, width, height, 1, width)
  local room = width * height - #tiles
  return (READY * math.max(across, down) - ROUGH * (rough_across + rough_down)) / PLAIN_ROUND - CROWDED / (1 + room) ^ 2
end

-- Relics of one style help each other, which a few moves of search cannot show.
local function shared_styles()
  local held, pairs_found = {}, 0
  for _, id in ipairs(state.relics) do
    local style = charms.by_id[id].style
    if style then
      pairs_found = pairs_found + (held[style] or 0)
      held[style] = (held[style] or 0) + 1
    end
  end
  return pairs_found
end

return function(game)
  local progress = (game.score - state.floor) / state.target
  return 2 * state.round + progress + board_worth(game) + SPARE_MOVE * state.left + SHARED_STYLE * shared_styles()
end
