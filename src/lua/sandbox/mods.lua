-- Loads a mod into an environment of its own, and checks what it defined.
local native, host = ...
local fail, describe = host.fail, native.describe

---@class Mod
---@field env table its globals
---@field libraries table<string, table> its own `string`, `table` and so on
---@field modules table<string, any> what each of its files gave to `require`
---@field api table its `mod` global
---@field settings table its `mod.settings`
---@field root table its `mod.state`, which stays one table so that `local state = mod.state` works
---@field copies table<table|function, table> what its watched objects held when it had loaded
---@field put_aside table? what `isolate` has hidden

---The names that a game lets its mods define on `mod`.
---@class Vocabulary
---@field hooks table<string, boolean>
---@field fields table<string, boolean> those that hold data

---In load order.
---@type Mod[]
host.mods = {}
host.is_loading = false

---@return Mod?
function host.running_mod()
  local number = native.running_mod()
  if number == 0 then return host.console end
  return host.mods[number]
end

---@param shared table
---@return table
local function own_copy(shared)
  local copy = {}
  for name, value in next, shared do copy[name] = value end
  return copy
end

---A mod that has nothing but its globals yet.
---@return Mod
function host.new_mod()
  local mod = { env = own_copy(host.base), libraries = {}, modules = {} }
  for name, library in next, host.libraries do
    mod.libraries[name] = own_copy(library)
    mod.env[name] = mod.libraries[name]
  end
  mod.env._G = mod.env
  return mod
end

local LOADING = {}

local function require_in_time()
  if not host.is_loading then fail("require works only while the mod loads; move it to the top of the file") end
end

---Enough for `pcall(function() return require "os" end)`, and a helper or two.
local DEEPEST_PROBE = 10

---Whether the file that is loading has put a `pcall` around this `require`, to find out what there is.
---@return boolean
local function is_probing()
  for level = 2, DEEPEST_PROBE do
    local info = debug.getinfo(level, "fS")
    if not info or info.what == "main" then return false end
    if info.func == pcall then return true end
  end
  return false
end

---A standard library by its name, unless the mod has a file of that name.
---@param mod Mod
---@param name string
---@return table?
local function standard_library(mod, name)
  if host.has_placeholder(name) and is_probing() then return nil end
  local library = name == "_G" and mod.env or mod.libraries[name]
  if not library and not host.has_placeholder(name) or pcall(native.find_module, name) then return nil end
  if library then return library end
  require_in_time()
  return host.placeholder(mod, name)
end

function host.base.require(name)
  if type(name) ~= "string" then fail("require needs a file's name, not %s", describe(name)) end
  local mod = host.running_mod()
  local library = standard_library(mod, name)
  if library then return library end
  local path = native.find_module(name)
  local module = rawget(mod.modules, path)
  if rawequal(module, LOADING) then fail("%s requires itself, through a cycle of files", path) end
  if module ~= nil then return module end
  require_in_time()
  mod.modules[path] = LOADING
  module = native.compile(path, mod.env)(name)
  if module == nil then module = true end
  mod.modules[path] = module
  return module
end

---`file:line:` of a function of the mod's.
---@param action any
---@return string?
function host.place_of(action)
  local info = type(action) == "function" and debug.getinfo(action, "S")
  if not info or info.what ~= "Lua" then return nil end
  return string.format("%s:%d:", info.short_src, info.linedefined)
end

---How many parameters a function names, or nil when it takes any number.
---@param action function
---@return integer?
function host.parameters_of(action)
  local info = debug.getinfo(action, "u")
  if info.isvararg then return nil end
  return info.nparams
end

---What goes before a message about `value`, so that the error has its line.
---@param value any
---@return string
local function prefix_for(value)
  local place = host.place_of(value)
  return place and place .. " " or ""
end

---@param name string
---@param value any
local function check_hook(name, value)
  if type(value) ~= "function" then fail("mod.%s must be a function, not %s", name, describe(value)) end
  if debug.getlocal(value, 1) == "self" then fail("%swrite mod.%s with a dot, not a colon", prefix_for(value), name) end
end

---@param name any
---@param value any
---@param vocabulary Vocabulary
local function refuse_field(name, value, vocabulary)
  local hooks = vocabulary.hooks
  if type(value) == "function" then
    local advice = native.suggest(name, host.sorted_keys(hooks))
    fail("%s`%s` is not a hook; %s (A helper should be a `local function`.)",
      prefix_for(value), host.tostring(name), advice)
  end
  if name == "levels" then
    fail("mod.levels is not for this game, whose levels are files in the mod's levels/ folder")
  end
  local advice = native.suggest(name, host.sorted_keys(vocabulary.fields))
  if string.find(advice, "^did you mean") then fail("mod.%s means nothing to the game; %s", name, advice) end
  fail("mod.%s means nothing to the game; use mod.state for memory, a local for a constant, and the "
    .. "manifest for a name or description", host.tostring(name))
end

---@param mod Mod
---@param hooks table<string, boolean>
local function refuse_global_hooks(mod, hooks)
  for _, name in ipairs(host.sorted_keys(hooks)) do
    local place = host.place_of(rawget(mod.env, name))
    if place then fail("%s a hook belongs on `mod`: write `function mod.%s`", place, name) end
  end
end

---@param mod Mod
---@param given table<string, boolean> the fields that `mod` had from the start
---@param vocabulary Vocabulary
local function check_definitions(mod, given, vocabulary)
  local hooks = vocabulary.hooks
  local defines_any = native.has_declared_functions()
  for _, name in ipairs(host.sorted_keys(mod.api)) do
    if hooks[name] then
      defines_any = true
      check_hook(name, mod.api[name])
    elseif not given[name] and not vocabulary.fields[name] then
      refuse_field(name, mod.api[name], vocabulary)
    end
  end
  if not defines_any then refuse_global_hooks(mod, hooks) end
end

---A function on `mod`, such as `mod.action`.
---@param what string
---@param declare fun(name: string, options: any)
---@return function
local function declaration(what, declare)
  return function(name, options)
    if not host.is_loading then fail("mod.%s works only while the file loads; move it out of the hook", what) end
    if type(name) ~= "string" then fail('write mod.%s("name", { ... }), with a dot and a name', what) end
    declare(name, options or {})
  end
end

---@param mod Mod
---@param main string
local function run_file(mod, main)
  mod.modules[main] = LOADING
  local returned = native.compile(main, mod.env)()
  mod.modules[main] = nil
  if rawget(mod.env, "mod") ~= mod.api or type(returned) == "table" and returned ~= mod.api then
    fail("`mod` is given to you: define hooks on it, as in `function mod.score(game, move, points)`, "
      .. "instead of making or returning a table of your own")
  end
end

---Warns of a setting that the manifest does not declare. `getmetatable` does not show it.
local WATCHED_SETTINGS = { __index = native.warn_of_setting, [native.DISGUISED] = false }

---@param mod Mod
function host.watch_sealed_settings(mod)
  local shadow = native.shadows[mod.settings]
  if shadow and not native.own_metatables[mod.settings] then debug.setmetatable(shadow, WATCHED_SETTINGS) end
end

---Forgets the last mod, whose file has failed.
function host.unload()
  host.mods[#host.mods] = nil
  host.forget_metatables()
end

---Runs a mod's file.
---@param api table its `mod` global, with `id` and `settings`
---@param main string
---@param vocabulary Vocabulary
---@param declarations table<string, function>
---@param placeholders string[] the libraries that are to be globals, though mods do not have them
---@return Mod
function host.load(api, main, vocabulary, declarations, placeholders)
  api.state = {}
  for what, declare in next, declarations do api[what] = declaration(what, declare) end
  local given = {}
  for name in next, api do given[name] = true end

  local mod = host.new_mod()
  mod.api = api
  mod.settings = setmetatable(api.settings, WATCHED_SETTINGS)
  mod.env.mod = api
  for _, name in ipairs(placeholders) do mod.env[name] = host.placeholder(mod, name) end
  host.mods[#host.mods + 1] = mod

  host.is_loading = true
  run_file(mod, main)
  host.drop_indexes()
  if rawequal(debug.getmetatable(mod.settings), WATCHED_SETTINGS) then debug.setmetatable(mod.settings, nil) end
  check_definitions(mod, given, vocabulary)
  host.check_metatables()
  host.is_loading = false

  if type(api.state) ~= "table" then fail("mod.state must be a table, not %s", describe(api.state)) end
  mod.root = debug.setmetatable(api.state, native.root_metatable)
  return mod
end
