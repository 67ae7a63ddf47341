"""Tools that plainly run nothing, told by their names. Any other unknown tool may have run anything."""

import re
from functools import lru_cache

# The clients' own: they keep notes, load instructions, or look at a job that the log already shows.
_NAMES = """
    skill slashcommand activate_skill toolsearch tool_search subagenthandback reportfindings structuredoutput
    taskcreate taskupdate tasklist taskget taskoutput taskstop bashoutput bashoutputtool agentoutputtool
    killshell killbash write_stdin listagents list_agents close_agent enterworktree exitworktree
    croncreate crondelete schedulewakeup sleep lsp update_topic request_user_input submit finish
    report_intent stop_bash stop_powershell sql session_store_sql complete_task
"""
# A name with one of these may start something, whatever else it holds.
_RUNNING_WORDS = """
    run runs rerun exec execute eval evaluate call invoke start launch spawn trigger dispatch
    shell bash terminal command cmd script stdin repl agent task job workflow pipeline
    test tests build compile lint check verify validate deploy
"""
_HARMLESS_WORDS = """
    get list search find read fetch query view show describe lookup resolve retrieve grep rg glob docs logs
    think thinking sequentialthinking thoughts todo todos plan memory memories knowledge ask question
    write edit replace insert patch directory commit push merge branch pull issue issues comment comments
    notify notification browser navigate screenshot click hover scroll resize goto
"""
# "Read the job's log" reads. The verb of a name comes first.
_READING_VERBS = ("get", "list", "search", "find", "read", "view")


@lru_cache(maxsize=256)
def runs_nothing(tool: str) -> bool:
    if tool.lower() in _NAMES.split():
        return True
    own = tool.rpartition("__")[2]  # less an MCP server's name
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", own)]
    if words and words[0] in _READING_VERBS and not {"and", "then"} & set(words):
        return True
    return set(words).isdisjoint(_RUNNING_WORDS.split()) and not set(words).isdisjoint(
        _HARMLESS_WORDS.split()
    )
