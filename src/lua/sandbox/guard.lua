-- Finds state that a mod hid in a global, a file-level local or a table held by one, and puts it back.
local native, host = ...
local next, type, getupvalue = next, type, debug.getupvalue
local seals = host.seals

---Past this, functions are watched without a look at their code, which bounds the time that loading takes.
local MOST_BYTECODE = 64 << 20

---How messages name each sealed table.
---@type table<table, string>
local names = {}

---@param value any
---@return boolean
local function is_mods_own(value)
  if type(value) == "function" then return string.sub(debug.getinfo(value, "S").source, 1, 1) == "@" end
  return type(value) == "table"
end

---@param owner string
---@param key any
---@return string
local function field_name(owner, key)
  if owner == "_ENV" then return host.tostring(key) end
  if type(key) == "string" then return owner .. "." .. string.sub(key, 1, 40) end
  return string.format("%s[%s]", owner, host.tostring(key))
end

---Everything that the mod's code can reach, nearest first. Each table gets its name on the way.
---@param mod Mod
---@param actions function[]
---@return (table|function)[]
local function reachable(mod, actions)
  local found, seen = {}, { [mod.root] = true }
  local function add(value, name)
    if not is_mods_own(value) or seen[value] then return end
    seen[value] = true
    found[#found + 1] = value
    if type(value) == "table" then names[value] = string.sub(name, 1, 120) end
  end
  add(mod.env, "_ENV")
  add(mod.api, "mod")
  for name, library in next, mod.libraries do add(library, name) end
  for name, module in next, mod.modules do add(module, name) end
  for _, action in ipairs(actions) do add(action) end
  -- The list grows while it is walked.
  for _, object in ipairs(found) do
    if type(object) == "table" then
      for key, value in next, object do
        add(key, names[object])
        if is_mods_own(value) then add(value, field_name(names[object], key)) end
      end
      add(debug.getmetatable(object), names[object])
    else
      for number = 1, debug.getinfo(object, "u").nups do
        local name, value = getupvalue(object, number)
        add(value, name)
      end
    end
  end
  return found
end

---A table's raw entries, or a function's upvalues.
---@param object table|function
---@return table
local function copy_of(object)
  local copy = {}
  if type(object) == "table" then
    for key, value in next, object do copy[key] = value end
  else
    for number = 1, debug.getinfo(object, "u").nups do copy[number] = select(2, getupvalue(object, number)) end
  end
  return copy
end

---Seals what the mod's file has left behind.
---@param mod Mod
---@param actions function[]
---@return (table|function)[] watched what can still change unnoticed
function host.guard(mod, actions)
  local bytecode_left = MOST_BYTECODE
  local function assigns_upvalues(action)
    if bytecode_left < 0 then return true end
    local bytecode = string.dump(action, true)
    bytecode_left = bytecode_left - #bytecode
    return native.assigns_upvalues(bytecode)
  end

  local watched = {}
  mod.copies = {}
  for _, object in ipairs(reachable(mod, actions)) do
    local needs_watching
    if type(object) == "table" then
      seals.seal(object)
      needs_watching = next(object) ~= nil
    else
      needs_watching = assigns_upvalues(object)
    end
    if needs_watching then
      watched[#watched + 1] = object
      mod.copies[object] = copy_of(object)
    end
  end
  host.watch_sealed_settings(mod)
  return watched
end

---@param t table
---@param key any nil for the metatable
---@return string
local function entry_name(t, key)
  if key == nil then return string.format("the metatable of `%s`", names[t]) end
  return string.format(names[t] == "_ENV" and "the global `%s`" or "`%s`", field_name(names[t], key))
end

---@param t table
---@param copy table
---@param report fun(name: string)
local function restore_metamethods(t, copy, report)
  for key, old in next, copy do
    if not seals.is_same(rawget(t, key), old) then
      report(entry_name(t, key))
      rawset(t, key, old)
    end
  end
end

---@param action function
---@param copy table
---@param report fun(name: string)
local function restore_upvalues(action, copy, report)
  for number = 1, debug.getinfo(action, "u").nups do
    local name, value = getupvalue(action, number)
    if not seals.is_same(value, copy[number]) then
      report(string.format("the file-level local `%s`", name))
      debug.setupvalue(action, number, copy[number])
    end
  end
end

---Undoes every write to a sealed table, and whatever has changed among the watched objects of `suspect`.
---@param suspect Mod?
---@return string? name of what had changed; of several, the first in the alphabet
function host.restore(suspect)
  local first
  local function report(name)
    if not first or name < first then first = name end
  end
  for object, copy in next, suspect and suspect.copies or {} do
    local restore = type(object) == "table" and restore_metamethods or restore_upvalues
    restore(object, copy, report)
  end
  seals.undo(function(t, key) report(entry_name(t, key)) end)
  return first
end
