# skilldelta bench SKILL --agent command --model MODEL --config examples/agents/opencode.yml
benchmark:
  agent:
    command:
      program: opencode
      output: opencode
      skills: .agents/skills
      run: &opencode |
        export OPENCODE_CONFIG_CONTENT='{"provider": {"endpoint": {
          "npm": "@ai-sdk/openai-compatible",
          "options": {"baseURL": "{env:AGENT_BASE_URL}", "apiKey": "{env:AGENT_API_KEY}"},
          "models": {"{env:AGENT_MODEL}": {}}}}}'
        opencode run --format json --auto --pure --continue --title run --model "endpoint/$AGENT_MODEL"
      resume: *opencode
