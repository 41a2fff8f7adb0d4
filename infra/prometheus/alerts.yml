# Replicas report the same gauges, so those are joined with max.
groups:
  - name: sortie
    rules:
      - alert: SortieServiceDown
        # By name, since a container that has stopped is no longer a target with an `up` of 0.
        # BEGIN services:write
        expr: |
          absent(sortie_logged_errors_total{service="gateway"})
          or absent(sortie_logged_errors_total{service="scan-orchestrator"})
          or absent(sortie_logged_errors_total{service="findings"})
          or absent(sortie_logged_errors_total{service="scheduler"})
          or absent(sortie_logged_errors_total{service="notifier"})
          or absent(sortie_logged_errors_total{service="reporting"})
          or absent(sortie_logged_errors_total{service="compliance"})
        # END services:write
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.service }} can be scraped.'
          description:
            'No replica of a service has been scraped for 2 minutes. Read its last log lines. Its events wait
            for it.'

      - alert: SortieServerUnreachable
        expr: min by (dependency) (sortie_dependency_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'A service cannot reach {{ $labels.dependency }}.'
          description:
            'A replica has lacked PostgreSQL, NATS or Redis for 2 minutes. Start the server. The services
            reconnect by themselves.'

      - alert: SortieRequestsFailing
        expr: |
          sum(rate(sortie_http_requests_total{route!="other", outcome=~"5.."}[5m]))
          / sum(rate(sortie_http_requests_total{route!="other"}[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $value | humanizePercentage }} of API requests get a 5xx.'
          description:
            'Over 5% of API requests have got a 5xx for 5 minutes. Ask /readyz. For a 500, search the logs for
            its request id.'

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
          description:
            'The 95th percentile has been over 2.5 s for 15 minutes, without long polls, streams and files.
            Find the route in the histogram, and look at the load on PostgreSQL.'

      - alert: SortieErrorsLogged
        expr: sum by (service) (increase(sortie_logged_errors_total[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has logged an error.'
          description:
            'A service has logged an error in the last 15 minutes. Read the line. Bad input and outages are
            not logged as errors.'

      - alert: SortieOutboxStuck
        expr: max by (service) (sortie_outbox_lag_seconds) > 120
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} cannot publish its events.'
          description:
            'An event has been unpublished for 4 minutes. Check NATS, its disk and its permissions.'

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
          description:
            'For 10 minutes, a backlog has needed over 15 to clear. Look for failing handlers, or add a
            replica.'

      - alert: SortieMessagesParked
        expr: max by (service) (sortie_parked_messages) > 0
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has parked messages. See `sortie admin parked`.'
          description: 'A message is parked. List it, mend its cause and replay it.'

      - alert: SortieQueueLate
        expr: max by (service, queue) (sortie_queue_lag_seconds) > 600
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Work in the {{ $labels.queue }} queue of {{ $labels.service }} is over 10 minutes late.'
          description:
            'Due work has waited for 15 minutes. Check Redis. Deliveries may only be waiting for the rate
            limit of a provider.'

      - alert: SortieScansNotSettling
        expr: max(sortie_settling_lag_seconds) > 600
        labels: { severity: warning }
        annotations:
          summary: 'A scan that finished over 10 minutes ago still waits for its findings.'
          description:
            'A finished scan has waited 10 minutes. Check the findings service, and its parked messages.'

      - alert: SortieNoRunnerOnline
        expr:
          max(sortie_live_scans{status=~"queued|pending_runner"}) > 0 and max(sortie_runners{status="online"})
          == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'Scans are waiting, and no runner is online.'
          description:
            'Scans have waited for 10 minutes with no runner online in any account. Run `sortie runner doctor`
            on the host of a runner.'

      - alert: SortieDeliveriesGivenUp
        expr: sum by (provider) (increase(sortie_delivery_attempts_total{outcome="gave_up"}[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: 'A message for a {{ $labels.provider }} integration was given up on.'
          description: 'A message was given up on in the last hour. Read the delivery log, and redeliver it.'
