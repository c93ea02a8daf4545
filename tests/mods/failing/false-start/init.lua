-- luacheck: globals score
local function nothing() end

local function rule(name, value)
  return function()
    function mod.setup(rules) rules[name] = value end
  end
end

local MISTAKES = {
  function() mod.after_mvoe = nothing end,
  function() mod.score = 5 end,
  function() mod.title = "A name" end,
  function() function mod:start() return self end end,
  function() function score() end end,
  function() mod = {} end,
  function() return {} end,
  function() mod.state = "text" end,
  function() mod.state.call = nothing end,
  function() mod.state = setmetatable({}, {}) end,
  function() math.random() end,
  function() error("not today") end,
  function() require("circle") end,
  function() require("broken") end,
  function() require("init") end,
  function() require("../misstep") end,
  function() require(1) end,
  function() mod:kind("rock") end,
  function() mod.kind("two words") end,
  function() mod.kind("rock", { fixed = 1 }) end,
  function() mod.kind("rock", { colour = "red" }) end,
  function() mod.kind("rock", { color = "reddish" }) end,
  function() mod.kind("rock", { image = "absent.png" }) end,
  function() for _ = 1, 2 do mod.kind("rock") end end,
  function() mod.action("undo", { run = nothing }) end,
  function() mod.action("lurd", { run = nothing }) end,
  function() mod.action("act", {}) end,
  function() mod.action("act", { run = nothing, enabled = true }) end,
  function() mod.action("act", { run = nothing, cells = 17 }) end,
  function() mod.action("act", { run = nothing, key = "No such key" }) end,
  function() for _ = 1, 2 do mod.action("act", { run = nothing }) end end,
  function() function mod.merge(_, _, _) end end,
  rule("width", 33),
  rule("height", 2.5),
  rule("goal", "high"),
  rule("goal", nil),
  rule("gaol", 8),
  rule("merge_count", 1),
  rule("tick_ms", 5),
  rule("undo", 0),
  rule("spawn", {}),
  rule("spawn", { 2, 4 }),
  rule("spawn", { { value = 2, weight = -1 } }),
  rule("spawn", { { kind = "absent" } }),
  rule("start_tiles", nothing),
}

return MISTAKES[(mod.settings.mistake - 1) % #MISTAKES + 1]()
