# Replicas report the same gauges, so those are joined with max. docs/monitoring.md says what to do about each alert.
groups:
  - name: sortie
    rules:
      - alert: SortieServiceDown
        # By name, since a container that has stopped is no longer a target with an `up` of 0.
        expr: |
          absent(sortie_logged_errors_total{service="gateway"})
          or absent(sortie_logged_errors_total{service="scan-orchestrator"})
          or absent(sortie_logged_errors_total{service="findings"})
          or absent(sortie_logged_errors_total{service="scheduler"})
          or absent(sortie_logged_errors_total{service="notifier"})
          or absent(sortie_logged_errors_total{service="reporting"})
          or absent(sortie_logged_errors_total{service="compliance"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.service }} can be scraped.'

      - alert: SortieServerUnreachable
        expr: min by (dependency) (sortie_dependency_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'A service cannot reach {{ $labels.dependency }}.'

      - alert: SortieRequestsFailing
        expr: |
          sum(rate(sortie_http_requests_total{route!="other", outcome=~"5.."}[5m]))
          / sum(rate(sortie_http_requests_total{route!="other"}[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $value | humanizePercentage }} of API requests get a 5xx.'

      - alert: SortieRequestsSlow
        # Left out: what waits by design, and what takes as long as its file is large.
        expr: |
          histogram_quantile(0.95, sum by (le) (rate(sortie_http_request_duration_seconds_bucket{
            route!~"runnerProtocol.claimJob|messages.stream|imports.create|exports.+|.+Pdf|.+Export"
          }[5m]))) > 2.5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'One API request in twenty takes over 2.5 seconds.'

      - alert: SortieErrorsLogged
        expr: sum by (service) (increase(sortie_logged_errors_total[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has logged an error.'

      - alert: SortieOutboxStuck
        expr: max by (service) (sortie_outbox_lag_seconds) > 120
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} cannot publish its events.'

      - alert: SortieConsumerBehind
        expr: |
          max by (service, event) (sortie_consumer_lag_events) > 0
          unless
          sum by (service, event) (rate(sortie_events_total{outcome="ok"}[5m])) * 900
            > max by (service, event) (sortie_consumer_lag_events)
        for: 10m
        labels: { severity: warning }
        annotations:
          summary:
            'At its present pace, {{ $labels.service }} will not catch up with {{ $labels.event }} in 15
            minutes.'

      - alert: SortieMessagesParked
        expr: max by (service) (sortie_parked_messages) > 0
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has parked messages. See `sortie admin parked`.'

      - alert: SortieQueueLate
        expr: max by (service, queue) (sortie_queue_lag_seconds) > 600
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Work in the {{ $labels.queue }} queue of {{ $labels.service }} is over 10 minutes late.'

      - alert: SortieScansNotSettling
        expr: max(sortie_settling_lag_seconds) > 600
        labels: { severity: warning }
        annotations:
          summary: 'A scan that finished over 10 minutes ago still waits for its findings.'

      - alert: SortieNoRunnerOnline
        expr:
          max(sortie_live_scans{status=~"queued|pending_runner"}) > 0 and max(sortie_runners{status="online"})
          == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'Scans are waiting, and no runner is online.'

      - alert: SortieDeliveriesGivenUp
        expr: sum by (provider) (increase(sortie_delivery_attempts_total{outcome="gave_up"}[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: 'A message for a {{ $labels.provider }} integration was given up on.'
