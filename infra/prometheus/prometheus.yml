# For a Prometheus on the compose project's network, where a service's name resolves to each of its replicas.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: sortie
    dns_sd_configs:
      - type: A
        port: 9464
        # BEGIN services:write
        names: [gateway, scan-orchestrator, findings, scheduler, notifier, reporting, compliance]
        # END services:write
