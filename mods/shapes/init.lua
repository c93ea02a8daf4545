-- A board of any outline is a map, in which # is a hole.
local SHAPES = {
  cross = { goal = 2048, tint = "#e0566a38", map = {
    "##..##",
    "##..##",
    "......",
    "......",
    "##..##",
    "##..##",
  } },
  ring = { goal = 2048, tint = "#2fb39a40", map = {
    "#...#",
    ".....",
    "..#..",
    ".....",
    "#...#",
  } },
  diamond = { goal = 512, tint = "#4f8fe840", map = {
    "##.##",
    "#...#",
    ".....",
    "#...#",
    "##.##",
  } },
}
local shape = SHAPES[mod.settings.shape]

function mod.setup(rules)
  rules.map = shape.map
  -- A goal that the player or another mod has chosen stands.
  if rules.goal == 2048 then rules.goal = shape.goal end
end

function mod.cell_look()
  return { color = shape.tint }
end
