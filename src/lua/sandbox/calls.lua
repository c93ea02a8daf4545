-- What the host does around a call into a mod, when there is more to do than to call it.
local native, host = ...
local fail, seals, shadows, touched = host.fail, host.seals, native.shadows, native.touched

---Follows `mod.state = { ... }`.
---@param mod Mod
local function adopt_state(mod)
  local api = shadows[mod.api]
  local state = rawget(api, "state")
  if rawequal(state, mod.root) then return end
  rawset(api, "state", mod.root)
  if type(state) ~= "table" then fail("mod.state must be a table, not %s", native.describe(state)) end
  native.replace_entries(mod.root, state)
end

---Ends a hook that wrote to a sealed table, set a metatable or had a table indexed, or whose watched objects
---look different.
---@param suspect Mod? the mod, in the last case
---@return string? name of the hidden state that it changed
function host.tidy(suspect)
  host.drop_indexes()
  for _, mod in ipairs(host.mods) do adopt_state(mod) end
  host.check_metatables()
  return host.restore(suspect)
end

local ADVICE = {
  look = "put what it needs in tile.data",
  cell_look = "put what it needs in cell.data",
  merge = "put what it needs in the tile's value or kind, or list the key in mod.merge_uses",
}

local function out_of_reach()
  local hook = native.running_name()
  fail("mod.state cannot be used in %s, whose answers are cached; %s", hook, ADVICE[hook] or "use `rules` and settings")
end

---What `merge` may read of `mod.state`.
local function revealed(_, key)
  local put_aside = host.running_mod().put_aside
  if not (put_aside and put_aside.is_revealed and put_aside.is_revealed[key]) then out_of_reach() end
  return put_aside.revealed[key]
end

local function refuse_write()
  local put_aside = host.running_mod().put_aside
  if put_aside and put_aside.is_revealed then fail("mod.state in merge is read-only") end
  out_of_reach()
end

local HIDDEN = { __metatable = native.LOCKED, __index = revealed, __newindex = refuse_write }

---Lets the running mod, which is isolated, read some keys of its state.
---@param keys string[]
---@param values table a copy of what they hold
function host.reveal(keys, values)
  local put_aside = host.running_mod().put_aside
  put_aside.revealed = host.read_only(values, "mod.state in merge")
  put_aside.is_revealed = {}
  for _, key in ipairs(keys) do put_aside.is_revealed[key] = true end
end

---@param from table
---@param to table
local function move_entries(from, to)
  for key, value in next, from do
    rawset(to, key, value)
    rawset(from, key, nil)
  end
end

---Hides `mod.state` from a hook whose answers are cached. Such a hook may run inside another.
---@param mod Mod
function host.isolate(mod)
  host.drop_index(mod.root)
  mod.put_aside = {
    entries = {},
    metatable = debug.getmetatable(mod.root),
    touched = touched[mod.root],
    journal = seals.swap_journal({}),
  }
  move_entries(mod.root, mod.put_aside.entries)
  touched[mod.root] = nil
  debug.setmetatable(mod.root, HIDDEN)
end

---Ends what `isolate` began.
---@param mod Mod
---@param is_suspect boolean whether its watched objects look different
---@return string? name of the hidden state that the hook changed
function host.release(mod, is_suspect)
  local put_aside = mod.put_aside
  if not put_aside then return nil end
  mod.put_aside = nil
  local changed = host.restore(is_suspect and mod or nil)
  seals.swap_journal(put_aside.journal)
  debug.setmetatable(mod.root, put_aside.metatable)
  touched[mod.root] = put_aside.touched
  move_entries(put_aside.entries, mod.root)
  return changed
end

---Clears up after a failed hook.
function host.recover()
  host.drop_indexes()
  host.forget_metatables()
  for _, mod in ipairs(host.mods) do host.restore(mod) end
end
