-- Runs lines from the console, where `mod` is the last mod and `mods.NAME` any of them.
local _, host = ...

---@param game table
---@return Mod
local function new_console(game)
  local console = host.new_mod()
  console.env.game = game
  console.env.mods = {}
  for _, mod in ipairs(host.mods) do
    console.env.mod = mod.api
    console.env.mods[mod.api.id] = mod.api
  end
  return console
end

---The number of the mod whose tile data and random numbers the next line uses: whichever `mod` was last.
local owner = 1

---@param game table
---@return integer owner
function host.open_console(game)
  host.console = host.console or new_console(game)
  for number, mod in ipairs(host.mods) do
    if rawequal(mod.api, rawget(host.console.env, "mod")) then owner = number end
  end
  return owner
end

---@param code string
---@return string
function host.evaluate(code)
  local env = host.console.env
  local chunk = load("return " .. code, "=console", "t", env) or assert(load(code, "=console", "t", env))
  local results = table.pack(chunk())
  for i = 1, results.n do results[i] = host.inspect(results[i], 0) end
  return table.concat(results, "\t")
end
