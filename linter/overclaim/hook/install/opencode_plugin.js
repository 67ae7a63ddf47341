// Hands an OpenCode session to overclaim, and acts on its answer. If overclaim fails, the agent goes on.
import { exec } from "node:child_process"
import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"

const COMMAND = "overclaim hook"
const SHELL = process.platform === "win32" ? "powershell.exe" : "/bin/sh"
const TIMEOUT = 30_000 // milliseconds
const MAX_NESTING = 8

export const Overclaim = async ({ client, directory }) => {
  const isOneShot = process.argv.slice(1, 3).includes("run") // it ends without waiting for another prompt
  const working = new Set() // the sessions that are not idle
  const checks = new Set()
  let briefing

  const tell = async (message) => {
    if (isOneShot) return console.error(message)
    await Promise.allSettled([
      client.tui.showToast({ body: { message, variant: "warning", duration: 15_000 } }),
      client.app.log({ body: { service: "overclaim", level: "warn", message } }),
    ])
  }

  const guarded = (work) => work.catch((error) => tell(`overclaim did not check this: ${error.message}`))

  const ask = async (fields) => {
    const output = await new Promise((resolve, reject) => {
      const done = (error, stdout) => (error ? reject(error) : resolve(stdout))
      const { stdin } = exec(COMMAND, { cwd: directory, shell: SHELL, timeout: TIMEOUT }, done)
      stdin.on("error", () => {}).end(JSON.stringify({ opencode_plugin: 1, cwd: directory, ...fields }))
    })
    const answer = JSON.parse(output)
    if (answer.systemMessage) await tell(answer.systemMessage)
    return answer
  }

  const parentOf = async (id) => (await client.session.get({ path: { id }, throwOnError: true })).data.parentID

  const messagesOf = async (id, depth = 0) => {
    const { data } = await client.session.messages({ path: { id }, throwOnError: true })
    for (const part of data.flatMap((message) => message.parts)) {
      const child = part.state?.metadata?.sessionId
      if (child && depth < MAX_NESTING) part.subagent = await messagesOf(child, depth + 1).catch(() => null)
    }
    return data
  }

  const askAbout = async (messages, fields) => {
    const folder = await mkdtemp(join(tmpdir(), "overclaim-")) // which only this user can read
    try {
      const log = join(folder, "session")
      await writeFile(log, messages.map((message) => `${JSON.stringify(message)}\n`).join(""))
      return await ask({ ...fields, log })
    } finally {
      await rm(folder, { recursive: true, force: true })
    }
  }

  const checkReply = async (id) => {
    if (await parentOf(id)) return
    const messages = await messagesOf(id)
    const { objection } = await askAbout(messages, { event: "Stop", session: id })
    if (!objection) return
    if (isOneShot || working.has(id)) return tell(objection)
    const { agent, model, variant } = messages.findLast(({ info }) => info.role === "user").info
    const parts = [{ type: "text", text: objection, synthetic: true, metadata: { overclaim: true } }]
    const body = { agent, model, variant: variant ?? model?.variant, parts }
    await client.session.promptAsync({ path: { id }, body, throwOnError: true })
    await tell(objection) // the screen hides a synthetic prompt
  }

  const checkCall = async ({ tool, sessionID, callID }, args) => {
    const fields = { session: sessionID, parent: await parentOf(sessionID), call: callID, tool }
    return askAbout(await messagesOf(sessionID), { event: "PreToolUse", ...fields, arguments: args })
  }

  return {
    event: async ({ event }) => {
      if (event.type !== "session.status") return
      const { sessionID, status } = event.properties
      if (status.type !== "idle") working.add(sessionID)
      else if (working.delete(sessionID)) {
        const check = guarded(checkReply(sessionID)).finally(() => checks.delete(check))
        checks.add(check)
      }
    },
    "tool.execute.before": async (call, { args }) => {
      const mayPublish = call.tool === "bash" ? /commit| pr /.test(args?.command) : /(request|_pr)$/i.test(call.tool)
      const answer = mayPublish && (await guarded(checkCall(call, args)))
      if (answer?.objection) throw new Error(answer.objection)
    },
    "experimental.chat.system.transform": async (_, { system }) => {
      briefing ??= guarded(ask({ event: "SessionStart" }))
      const text = (await briefing)?.briefing
      if (text && !system.includes(text)) system.push(text)
    },
    dispose: () => Promise.all(checks),
  }
}
