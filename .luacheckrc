std = "lua54"
max_line_length = 120
exclude_files = { "target" }
files["mods"] = { globals = { "mod" } }
files["tests"] = { globals = { "mod" } }
files["src/app/games"] = { globals = { "mod" } }
files["benches"] = { globals = { "mod" } }
