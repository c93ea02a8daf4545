--[[ The relics. To add one, add an entry: it needs an `id`, a `name` and a `text` that says exactly what it does.
Without an `image` its name is shown. Every other field is optional too.

What a move scores. These are asked only when it has merged something, and nil or false is no answer.
  points(play, count)    points to add
  mult(play, count)      mult to add
  times(play, count)     what to multiply the mult by
  recount(merges)        may change the list of merges that every charm will see
  lineup(charms)         may change the list of the charms that will answer

After every move
  count(play, count)     the charm's one number, which starts as 0 and lasts for the run
  refund(play)           moves to give back
  badge(count, turn)     what the corner of its picture says

The board
  rules, moves           what to give `game:set_rules` in each round, and moves to add to each
  begin(game)            a round begins
  merge(a, b)            what two tiles make; it is asked both ways round
  after_slide(game, move, turn), spawn(game, tiles, turn)   as the hooks are; `spawn` changes its list
  shelters               handicaps do nothing

The draft
  needs(charms)          whether it is worth offering beside those in play
  worth                  for the AI: roughly what it multiplies a round's score by
  style                  the AI prefers relics of a style that it has

`play` has `game`, `move`, `merges` (the largest first), `turn` (from 1 in each round), `left` (moves, with this one)
and `last` (the `direction`, `points` and `mult` of the move before).
]]
local help = require "help"

local NEEDLE = { "up", "right", "down", "left" }
local ARROWS = { "↑", "→", "↓", "←" }
local AROUND = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 }, { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 } }

mod.kind("wild", { image = "icons/star.png", color = "#33407a", about = "A wild tile doubles any tile up to 64." })

local function gold_merged(play)
  return help.sum(play.merges, function(merge)
    return help.number_of(merge.from, function(tile) return tile.data and tile.data.gold end)
  end)
end

local function light_fire(game)
  local unlit = {}
  for _, cell in ipairs(game:cells()) do
    if not cell.data.fire then table.insert(unlit, cell) end
    cell.data.fire = nil
  end
  help.any_of(unlit).data.fire = true
end

-- Joins a new tile with an equal one that touches it, again and again.
local function attract(game, x, y)
  local tile = game:get(x, y)
  for _, step in ipairs(tile and AROUND or {}) do
    local other = game:get(x + step[1], y + step[2])
    if other and not other.kind and other.value == tile.value then
      game:beat()
      game:join({ tile, other }, x, y, 2 * tile.value)
      return attract(game, x, y)
    end
  end
end

return {
  -- Points ------------------------------------------------------------------------------------------------------
  {
    id = "pebble", name = "Pebble", image = "icons/pebble.png", style = "many", worth = 1.9,
    text = "+30 points for each merge that makes a 4 or an 8.",
    points = function(play)
      return 30 * help.number_of(play.merges, function(merge) return merge.value <= 8 end)
    end,
  },
  {
    id = "anvil", name = "Anvil", image = "icons/anvil.png", style = "big", worth = 2.0,
    text = "A merge that makes 32 or more gives three times its points.",
    points = function(play)
      return help.sum(play.merges, function(merge) return merge.value >= 32 and 2 * merge.value or 0 end)
    end,
  },
  {
    id = "flag", name = "Flag", image = "icons/flag.png", style = "big", worth = 1.4,
    text = "An eighth of your highest tile is added to the points.",
    points = function(play) return play.game:max_value() // 8 end,
  },
  {
    id = "backpack", name = "Backpack", image = "icons/backpack.png", style = "many", worth = 1.7,
    text = "+4 points for each tile on the board after the move.",
    points = function(play) return 4 * #play.game:tiles() end,
  },
  {
    id = "cairn", name = "Cairn", image = "icons/cairn.png", style = "many", worth = 1.2,
    text = "+10 points, and 3 more for good after each move with three merges or more.",
    points = function(_, stones) return 10 + stones end,
    count = function(play, stones) return #play.merges >= 3 and stones + 3 or stones end,
    badge = function(stones) return 10 + stones end,
  },
  {
    id = "kettle", name = "Kettle", image = "icons/kettle.png", style = "patient", worth = 1.7,
    text = "Each move without a merge stores 60 points for the next one that merges.",
    points = function(_, stored) return stored end,
    count = function(play, stored) return #play.merges == 0 and stored + 60 or 0 end,
    badge = function(stored) return stored end,
  },

  -- Mult --------------------------------------------------------------------------------------------------------
  {
    id = "rope", name = "Rope", image = "icons/rope.png", style = "steady", worth = 1.8,
    text = "+2 mult for each move in a row that has merged before this one, up to +12.",
    mult = function(_, streak) return streak end,
    count = function(play, streak) return #play.merges > 0 and math.min(streak + 2, 12) or 0 end,
    badge = function(streak) return "+" .. streak end,
  },
  {
    id = "lantern", name = "Lantern", image = "icons/lantern.png", style = "steady", worth = 2.1,
    text = "+1 mult for each empty cell after the move.",
    mult = function(play) return #play.game:empty_cells() end,
  },
  {
    id = "compass", name = "Compass", image = "icons/compass.png", worth = 1.8,
    text = "+8 mult for merging in the direction of its arrow, which then turns clockwise.",
    mult = function(play, turns) return play.move.direction == NEEDLE[turns + 1] and 8 end,
    count = function(play, turns)
      local is_followed = #play.merges > 0 and play.move.direction == NEEDLE[turns + 1]
      return is_followed and (turns + 1) % 4 or turns
    end,
    badge = function(turns) return ARROWS[turns + 1] end,
  },
  {
    id = "mittens", name = "Mittens", image = "icons/mittens.png", style = "many", worth = 1.9,
    text = "+20 mult if two of the move's merges make the same number.",
    mult = function(play) return help.different_values(play.merges) < #play.merges and 20 end,
  },
  {
    id = "rainbow", name = "Rainbow", image = "icons/rainbow.png", style = "many", worth = 1.9,
    text = "+6 mult for each different number that the move makes, after the first.",
    mult = function(play) return 6 * (help.different_values(play.merges) - 1) end,
  },
  {
    id = "tent", name = "Tent", image = "icons/tent.png", style = "big", worth = 1.6,
    text = "+8 mult while your highest tile is in a corner.",
    mult = function(play)
      local game = play.game
      for _, corner in ipairs({ { 1, 1 }, { game.width, 1 }, { 1, game.height }, { game.width, game.height } }) do
        local tile = game:get(corner[1], corner[2])
        if tile and tile.value == game:max_value() then return 8 end
      end
    end,
  },
  {
    id = "snowball", name = "Snowball", image = "icons/snowball.png", style = "big", worth = 1.7,
    text = "+3 mult, and 1 more for good after each move that makes a tile of 128 or more.",
    mult = function(_, size) return 3 + size end,
    count = function(play, size) return #play.merges > 0 and play.merges[1].value >= 128 and size + 1 or size end,
    badge = function(size) return "+" .. 3 + size end,
  },
  {
    id = "edelweiss", name = "Edelweiss", image = "icons/edelweiss.png", worth = 1.9,
    text = "+8 mult for each merge on a cell that is not at the edge.",
    mult = function(play)
      local width, height = play.game.width, play.game.height
      return 8 * help.number_of(play.merges, function(at)
        return at.x > 1 and at.x < width and at.y > 1 and at.y < height
      end)
    end,
  },
  {
    id = "skis", name = "Skis", image = "icons/skis.png", style = "steady", worth = 1.8,
    text = "+1 mult for every two cells that the tiles slide, all added up.",
    mult = function(play)
      return help.sum(play.move.slides, function(slide)
        return math.abs(slide.x - slide.from_x) + math.abs(slide.y - slide.from_y)
      end) // 2
    end,
  },
  {
    id = "crucible", name = "Crucible", image = "icons/crucible.png", style = "gold", worth = 1.4,
    text = "Each 16 that a slide makes is gold. +8 mult for each gold tile that merges.",
    after_slide = function(game, move)
      for _, merge in ipairs(move.merges) do
        local tile = game:get(merge.x, merge.y)
        if tile and tile.value == 16 then tile.data.gold = true end
      end
    end,
    mult = function(play) return 8 * gold_merged(play) end,
  },

  -- Times -------------------------------------------------------------------------------------------------------
  {
    id = "ice-axe", name = "Ice axe", image = "icons/ice-axe.png", style = "steady", worth = 2.2,
    text = "×6 for a move with exactly one merge.",
    times = function(play) return #play.merges == 1 and 6 end,
  },
  {
    id = "trident", name = "Trident", image = "icons/trident.png", style = "many", worth = 2.1,
    text = "×3 for a move with three merges or more.",
    times = function(play) return #play.merges >= 3 and 3 end,
  },
  {
    id = "bell", name = "Bell", image = "icons/bell.png", style = "patient", worth = 2.3,
    text = "×4 on every fourth move of a round. It counts down, and 1 means now.",
    times = function(play) return play.turn % 4 == 0 and 4 end,
    badge = function(_, turn) return help.countdown(turn, 4) end,
  },
  {
    id = "sunrise", name = "Sunrise", image = "icons/sunrise.png", worth = 1.6,
    text = "×3 in the first 30 moves of a round.",
    times = function(play) return play.turn <= 30 and 3 end,
    badge = function(_, turn) return math.max(30 - turn, 0) end,
  },
  {
    id = "moon", name = "Moon", image = "icons/moon.png", style = "patient", worth = 2.4,
    text = "×4 while you have 15 moves left, or fewer.",
    times = function(play) return play.left <= 15 and 4 end,
  },
  {
    id = "bow", name = "Bow", image = "icons/bow.png", style = "patient", worth = 2.0,
    text = "Each move without a merge draws it further: the next that merges gets ×2, ×3, ×4 or at most ×5.",
    times = function(_, drawn) return 1 + drawn end,
    count = function(play, drawn) return #play.merges == 0 and math.min(drawn + 1, 4) or 0 end,
    badge = function(drawn) return "×" .. 1 + drawn end,
  },
  {
    id = "ladder", name = "Ladder", image = "icons/ladder.png", style = "steady", worth = 1.9,
    text = "×2.5 if the move's largest merge beats that of the move just before, which must have merged too.",
    times = function(play, rung) return rung > 0 and play.merges[1].value > rung and 2.5 end,
    count = function(play) return #play.merges > 0 and play.merges[1].value or 0 end,
    badge = function(rung) return rung > 0 and rung or nil end,
  },
  {
    id = "nugget", name = "Nugget", image = "icons/nugget.png", style = "gold", worth = 2.0,
    text = "The new tile of every fourth move is gold. ×3 for a move that merges gold.",
    spawn = function(_, tiles, turn)
      if turn % 4 == 0 and tiles[1] then tiles[1].data = { gold = true } end
    end,
    times = function(play) return gold_merged(play) > 0 and 3 end,
  },
  {
    id = "campfire", name = "Campfire", image = "icons/campfire.png", worth = 2.5,
    text = "One cell is on fire: ×5 for a move that merges there. The fire moves in each round.",
    begin = light_fire,
    times = function(play)
      return help.number_of(play.merges, function(at) return play.game:cell(at.x, at.y).data.fire end) > 0 and 5
    end,
  },
  {
    id = "twin-peaks", name = "Twin peaks", image = "icons/twin-peaks.png", style = "big", worth = 1.7,
    text = "×2.5 if the move leaves two equal tiles of 16 or more on the board.",
    times = function(play)
      local is_seen = {}
      for _, tile in ipairs(play.game:tiles()) do
        if tile.value >= 16 and is_seen[tile.value] then return 2.5 end
        is_seen[tile.value] = true
      end
    end,
  },
  {
    id = "umbrella", name = "Umbrella", image = "icons/umbrella.png", worth = 1.7,
    text = "×1.5, and handicaps do nothing to you.",
    shelters = true,
    times = function() return 1.5 end,
  },

  -- Other relics ------------------------------------------------------------------------------------------------
  {
    id = "echo", name = "Echo", image = "icons/echo.png", style = "many", worth = 2.1,
    text = "The move's smallest merge counts as two, for the score and for every relic.",
    recount = function(merges)
      merges[#merges + 1] = merges[#merges]
    end,
  },
  {
    id = "mirror", name = "Mirror", image = "icons/mirror.png", worth = 1.7,
    text = "Your oldest relic that gives points, mult or × answers twice.",
    needs = help.oldest_scorer,
    lineup = function(lineup)
      local place = help.oldest_scorer(lineup)
      if place then table.insert(lineup, place, lineup[place]) end
    end,
  },

  -- Merging -----------------------------------------------------------------------------------------------------
  {
    id = "carabiner", name = "Carabiner", image = "icons/carabiner.png", style = "steady", worth = 1.4,
    text = "A 2 merges with a 4 into an 8, and with an 8 into a 16.",
    merge = function(a, b) return a.value == 2 and (b.value == 4 or b.value == 8) and 2 * b.value end,
  },
  {
    id = "mushroom", name = "Mushroom", image = "icons/mushroom.png", style = "big", worth = 1.3,
    text = "Two 4s merge into a 16.",
    merge = function(a, b) return a.value == 4 and b.value == 4 and 16 end,
  },
  {
    id = "magnet", name = "Magnet", image = "icons/magnet.png", style = "many", worth = 1.9,
    text = "A merged tile pulls in an equal one that touches it, even at a corner. Each pull is a merge too.",
    after_slide = function(game, move)
      for _, merge in ipairs(move.merges) do attract(game, merge.x, merge.y) end
    end,
  },
  {
    id = "horn", name = "Horn", image = "icons/horn.png", style = "many", worth = 1.7,
    text = "On every twelfth move of a round, equal tiles merge in pairs wherever they are.",
    after_slide = function(game, _, turn)
      if turn % 12 ~= 0 then return end
      game:beat()
      local waiting = {}
      for _, tile in ipairs(game:tiles()) do
        local value = tile.value
        local partner = waiting[value]
        waiting[value] = not partner and not tile.kind and tile or nil
        if partner then game:join({ partner, tile }, tile.x, tile.y, 2 * value) end
      end
    end,
    badge = function(_, turn) return help.countdown(turn, 12) end,
  },
  {
    id = "star", name = "Star", image = "icons/star.png", style = "big", worth = 1.4,
    text = "Every sixth move of a round brings a star, which merges with any tile up to 64 and doubles it.",
    spawn = function(_, tiles, turn)
      if turn % 6 == 0 then table.insert(tiles, { kind = "wild" }) end
    end,
    merge = function(a, b) return a.kind == "wild" and not b.kind and b.value <= 64 and 2 * b.value end,
    badge = function(_, turn) return help.countdown(turn, 6) end,
  },

  -- New tiles ---------------------------------------------------------------------------------------------------
  {
    id = "clover", name = "Clover", image = "icons/clover.png", style = "big", worth = 1.3,
    text = "New tiles are twice as large.",
    spawn = function(_, tiles)
      for _, tile in ipairs(tiles) do tile.value = 2 * (tile.value or 0) end
    end,
  },
  {
    id = "beehive", name = "Beehive", image = "icons/beehive.png", style = "many", worth = 1.6,
    text = "A slide that leaves six empty cells or more brings a second new tile.",
    spawn = function(game, tiles)
      if tiles[1] and #game:empty_cells() >= 6 then table.insert(tiles, { value = tiles[1].value }) end
    end,
  },

  -- The board and the round -------------------------------------------------------------------------------------
  {
    id = "map", name = "Map", image = "icons/map.png", style = "many", worth = 1.6,
    text = "The board is five cells wide, and you have +2 mult.",
    rules = { width = 5 },
    mult = function() return 2 end,
  },
  {
    id = "oxygen", name = "Oxygen", image = "icons/oxygen.png", style = "patient", worth = 1.5,
    text = "Each round has 30 more moves.",
    moves = 30,
  },
  {
    id = "feather", name = "Feather", image = "icons/feather.png", style = "many", worth = 1.8,
    text = "A move with two merges or more is free, and earns one more.",
    refund = function(play) return #play.merges >= 2 and 2 end,
  },
}
