# What users really set. "$tag" stands for the word that tells one sample from
# another. A place is the end of a field's path, without list indexes, and may
# hold "*". The first entry that matches and fits the type wins, and a list gets
# the first two values that do.

# Values keys whose name alone tells what they hold, in any case: the type as
# types.txt writes it, and either the field that it usually fills or a value.
names:
  - {like: ["*tolerations"], type: "[]core/v1.Toleration", field: tolerations}
  - {like: ["*nodeSelector"], type: "{}string", field: nodeSelector}
  - {like: [affinity], type: core/v1.Affinity, field: affinity}
  - {like: [resources], type: core/v1.ResourceRequirements, field: resources}
  - {like: ["*annotations"], type: "{}string", field: annotations}
  - {like: ["*targetLabels", sourceLabels, externalLabels]} # not what "*labels" says
  - {like: ["*labels"], type: "{}string", field: labels}
  - {like: [imagePullSecrets], type: "[]core/v1.LocalObjectReference", field: imagePullSecrets}
  - {like: [volumes, extraVolumes, additionalVolumes], type: "[]core/v1.Volume", field: volumes}
  - {like: ["*volumeMounts"], type: "[]core/v1.VolumeMount", field: volumeMounts}
  - {like: [envFrom, extraEnvFrom], type: "[]core/v1.EnvFromSource", field: envFrom}
  - {like: [extraEnv, extraEnvs, extraEnvVars], type: "[]core/v1.EnvVar", field: env}
  # Each holds a field that the other type lacks, which shows when one lands in the other's place.
  - {like: ["*podSecurityContext"], type: core/v1.PodSecurityContext, field: securityContext, value: {fsGroup: 1002, seccompProfile: {type: RuntimeDefault}}}
  - {like: ["*containerSecurityContext"], type: core/v1.SecurityContext, field: securityContext, value: {runAsUser: 1001, capabilities: {drop: [ALL]}}}
  - {like: ["*securityContext"], type: core/v1.SecurityContext, field: securityContext}
  - {like: [topologySpreadConstraints], type: "[]core/v1.TopologySpreadConstraint", field: topologySpreadConstraints}
  - {like: ["*initContainers"], type: "[]core/v1.Container", field: initContainers}
  - {like: [sidecars, sidecarContainers, extraContainers], type: "[]core/v1.Container", field: containers}
  - {like: [hostAliases], type: "[]core/v1.HostAlias", field: hostAliases}
  - {like: [dnsConfig], type: core/v1.PodDNSConfig, field: dnsConfig}
  - {like: [lifecycle, lifecycleHooks], type: core/v1.Lifecycle, field: lifecycle}
  - {like: ["*relabelings"], type: "[]monitoring/v1.RelabelConfig", field: relabelings}
  - {like: [loadBalancerSourceRanges], type: "[]string", field: loadBalancerSourceRanges}
  - {like: [externalIPs], type: "[]string", field: externalIPs}

# Scalars that users type where a field invites them, and that an unquoted template breaks.
awkward:
  - {at: [rules.host, tls.hosts, spec.hosts, spec.hostnames, listeners.hostname, dnsNames, spec.commonName], values: ["*.example.com"]}
  - {at: [maxUnavailable, minAvailable, maxSurge], values: ["25%"]}
  - {at: ["*annotations.*", env.value, "*relabelings.replacement"], values: ["true", "12"]}
  # Nobody names a release or a component with a number.
  - {at: ["*labels.*app", "*labels.*name", "*labels.*instance", "*labels.*component", "*labels.*part-of", "*labels.*managed-by", "*labels.*chart", "*labels.release", "*labels.heritage"]}
  - {at: ["*labels.*", "nodeSelector.*"], values: ["12"]}
  - {at: [tolerations.value], values: ["true"]}
  - {at: ["stringData.*password"], values: ["123456"]}
  - {at: [spec.schedule], values: ["*/5 * * * *"]}
  - {at: [rules.verbs, rules.resources, rules.apiGroups], values: ["*"]}

# Values by place.
places:
  - {at: [annotations], values: [{example.com/$tag: $tag-note, example.com/$tag-owner: $tag-team}]}
  - {at: [nodeSelector], values: [{example.com/$tag-pool: $tag, $tag-disk: ssd}]}
  - {at: [labels, matchLabels, selector], values: [{$tag-team: $tag, $tag-tier: backend}]}
  - {at: [limits, max, hard], values: [{cpu: 500m, memory: 512Mi}]}
  - {at: [requests, min, default, defaultRequest, overhead], values: [{cpu: 100m, memory: 128Mi}]}
  - {at: [cpu], values: [250m]}
  - {at: [storage, sizeLimit, capacity.*], values: [8Gi]}
  - {at: [host, hosts, hostnames, dnsNames, externalName, serverName, server, searches], values: [$tag.example.com, $tag.example.org]}
  - {at: [ip, "*IP", "*IPs", nameservers], values: [10.96.0.21, 10.96.0.22]}
  - {at: [loadBalancerSourceRanges, cidr], values: [10.0.0.0/8, 192.168.0.0/16]}
  - {at: [except], values: [10.1.0.0/16, 10.2.0.0/16]}
  - {at: [ipFamilies], values: [IPv4, IPv6]}
  - {at: [ipFamilyPolicy], values: [PreferDualStack]}
  - {at: [url, "*Url", "*URL"], values: ["https://$tag.example.com/api"]}
  - {at: [image], values: ["registry.example.com/$tag:1.2.3"]}
  - {at: [fieldPath], values: [metadata.name]}
  - {at: [items.path, subPath], values: [$tag.conf]}
  - {at: [path, "*Path", "*Dir", "*File", routePrefix, nonResourceURLs], values: [/$tag]}
  - {at: [args], values: [--$tag=1, --$tag-verbose]}
  - {at: [command], values: [/bin/$tag, serve]}
  - {at: [schedule], values: ["0 3 * * *"]}
  - {at: [timeZone], values: [Etc/UTC]}
  - {at: [topologyKey], values: [topology.kubernetes.io/zone]}
  - {at: [verbs], values: [get, list]}
  - {at: [rules.resources], values: [$tags, configmaps]}
  - {at: [apiGroups], values: [$tag.example.com, apps]}
  - {at: [capabilities.add], values: [NET_BIND_SERVICE, CHOWN]}
  - {at: [capabilities.drop], values: [NET_RAW, SYS_ADMIN]}
  - {at: [accessModes], values: [ReadWriteOnce, ReadOnlyMany]}
  - {at: [scheme], values: [https, HTTPS]}
  - {at: [trafficDistribution], values: [PreferClose]}
  - {at: [expr], values: ['up{job="$tag"} == 0']}
  - {at: [scrapeTimeout, timeout], values: [10s]}
  - {at: [interval, "*Interval", for], values: [45s]}
  - {at: [retention], values: [15d]}
  - {at: [retentionSize], values: [10GB]}
  - {at: [sourceLabels, "*targetLabels", targetLabel, jobLabel], values: [$tag_team, $tag_tier]}
  - {at: [nodePort, healthCheckNodePort], values: [30080]}
  - {at: [port, "*Port"], values: [8443, 9443]}
  - {at: [runAsUser, runAsGroup, fsGroup, supplementalGroups], values: [1001, 1002]}
  - {at: [defaultMode, mode], values: [420]}
  - {at: ["*Seconds"], values: [45]}
  - {at: [averageUtilization, "*Percentage"], values: [75]}
  - {at: [maxUnavailable, minAvailable, maxSurge], values: [2]}
  - {at: [successThreshold], values: [1]}

# Values by the name of their type.
types:
  Quantity: [256Mi]
  Duration: [2m]
  Time: ["2024-01-02T03:04:05Z"]
  Protocol: [TCP, UDP]
  PullPolicy: [Always]
  ServiceType: [LoadBalancer]
  ObjectMeta:
    - labels: {$tag-team: $tag, $tag-tier: backend}
      annotations: {example.com/$tag: $tag-note, example.com/$tag-owner: $tag-team}
  LabelSelector:
    - matchLabels: {$tag-team: $tag, $tag-tier: backend}
      matchExpressions: [{key: $tag-track, operator: In, values: [stable, canary]}]
  LabelSelectorRequirement: [{key: $tag, operator: In, values: [stable, canary]}]
  NodeSelectorRequirement: [{key: example.com/$tag, operator: In, values: [a, b]}]
  LocalObjectReference: [{name: $tag}]
  ObjectReference: [{name: $tag, namespace: $tag}]
  Toleration:
    - {key: example.com/$tag, operator: Equal, value: $tag, effect: NoSchedule}
    - {key: example.com/$tag-spot, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  Affinity:
    - nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions: [{key: example.com/$tag, operator: In, values: [a, b]}]
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: $tag}}}
  NodeAffinity:
    - requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{key: example.com/$tag, operator: In, values: [a, b]}]
      preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 50, preference: {matchExpressions: [{key: example.com/$tag-spot, operator: Exists}]}}
  PodAffinityTerm: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: $tag}}}]
  TopologySpreadConstraint:
    - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: $tag}}}
    - {maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: $tag}}}
  ResourceRequirements: [{limits: {cpu: 500m, memory: 512Mi}, requests: {cpu: 100m, memory: 128Mi}}]
  VolumeResourceRequirements: [{requests: {storage: 8Gi}, limits: {storage: 20Gi}}]
  # Both fit either type, since a chart may write one value to the pod and its containers.
  PodSecurityContext: [{runAsUser: 1001, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}]
  SecurityContext: [{runAsUser: 1001, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}]
  SeccompProfile: [{type: Localhost, localhostProfile: $tag.json}]
  AppArmorProfile: [{type: Localhost, localhostProfile: $tag}]
  Sysctl: [{name: net.ipv4.tcp_syncookies, value: "1"}, {name: net.ipv4.tcp_keepalive_time, value: "600"}]
  EnvVar:
    - {name: $tag_mode, value: $tag}
    - {name: $tag_token, valueFrom: {secretKeyRef: {name: $tag, key: token}}}
  EnvVarSource: [{secretKeyRef: {name: $tag, key: token}}]
  EnvFromSource: [{prefix: $tag_, configMapRef: {name: $tag}}, {secretRef: {name: $tag-secret}}]
  SecretKeySelector: [{name: $tag, key: token}]
  ConfigMapKeySelector: [{name: $tag, key: config}]
  KeyToPath: [{key: $tag, path: $tag.conf}]
  Volume:
    - {name: $tag-config, configMap: {name: $tag, defaultMode: 420}}
    - {name: $tag-certs, secret: {secretName: $tag-tls}}
  VolumeMount:
    - {name: $tag-config, mountPath: /etc/$tag, readOnly: true}
    - {name: $tag-certs, mountPath: /etc/$tag-certs}
  VolumeProjection: [{secret: {name: $tag}}, {configMap: {name: $tag}}]
  EmptyDirVolumeSource: [{medium: Memory, sizeLimit: 256Mi}]
  HostPathVolumeSource: [{path: /var/lib/$tag, type: DirectoryOrCreate}]
  PersistentVolumeClaim:
    - metadata: {name: $tag}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
  PersistentVolumeClaimSpec: [{storageClassName: $tag, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}]
  TypedLocalObjectReference: [{apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: $tag}]
  Container:
    - {name: $tag, image: "registry.example.com/$tag:1.2.3", args: [--$tag=1, --verbose], env: [{name: $tag_mode, value: $tag}]}
    - {name: $tag-helper, image: "registry.example.com/$tag-helper:1.0.0", resources: {limits: {memory: 64Mi}}}
  ContainerPort:
    - {name: $tag, containerPort: 8443, protocol: TCP}
    - {name: $tag-udp, containerPort: 9443, protocol: UDP}
  ServicePort:
    - {name: $tag, port: 8443, targetPort: 8443, protocol: TCP}
    - {name: $tag-udp, port: 9443, targetPort: 9443, protocol: UDP}
  SessionAffinityConfig: [{clientIP: {timeoutSeconds: 600}}]
  Probe: [{httpGet: {path: /$tag, port: 8443}, initialDelaySeconds: 15, periodSeconds: 20}]
  HTTPGetAction: [{path: /$tag, port: 8443}]
  Lifecycle:
    - preStop: {exec: {command: [/bin/$tag, drain]}}
      postStart: {exec: {command: [/bin/$tag, warm]}}
  LifecycleHandler: [{exec: {command: [/bin/$tag, drain]}}]
  HostAlias:
    - {ip: 10.96.0.21, hostnames: [$tag.example.com, $tag.example.org]}
    - {ip: 10.96.0.22, hostnames: [$tag.example.net]}
  PodDNSConfig: [{nameservers: [10.96.0.21], searches: [$tag.example.com], options: [{name: ndots, value: "2"}]}]
  DeploymentStrategy: [{type: RollingUpdate, rollingUpdate: {maxSurge: 2, maxUnavailable: 1}}]
  DaemonSetUpdateStrategy: [{type: RollingUpdate, rollingUpdate: {maxUnavailable: 2}}]
  StatefulSetUpdateStrategy: [{type: RollingUpdate, rollingUpdate: {partition: 1}}]
  PodDisruptionBudgetSpec: [{maxUnavailable: 2, unhealthyPodEvictionPolicy: AlwaysAllow}]
  MetricSpec:
    - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 75}}}
    - {type: Pods, pods: {metric: {name: $tag}, target: {type: AverageValue, averageValue: 1k}}}
    - {type: Resource, resource: {name: cpu, targetAverageUtilization: 75}}
    - {type: Pods, pods: {metricName: $tag, targetAverageValue: 1k}}
  HPAScalingRules: [{stabilizationWindowSeconds: 120, policies: [{type: Pods, value: 2, periodSeconds: 60}]}]
  IngressTLS: [{secretName: $tag-tls, hosts: [$tag.example.com, $tag.example.org]}]
  IngressBackend:
    - {service: {name: $tag, port: {number: 8443}}}
    - {serviceName: $tag, servicePort: 8443}
  HTTPIngressPath:
    - {path: /$tag, pathType: Prefix, backend: {service: {name: $tag, port: {number: 8443}}}}
    - {path: /$tag, backend: {serviceName: $tag, servicePort: 8443}}
  ServiceBackendPort: [{number: 8443}]
  NetworkPolicyPeer:
    - {namespaceSelector: {matchLabels: {team: $tag}}, podSelector: {matchLabels: {app: $tag}}}
    - {ipBlock: {cidr: 10.0.0.0/8}}
  NetworkPolicyPort: [{port: 8443, protocol: TCP}, {port: 9443, protocol: UDP}]
  PolicyRule:
    - {apiGroups: [$tag.example.com], resources: [$tags], verbs: [get, list]}
    - {apiGroups: [""], resources: [configmaps], resourceNames: [$tag], verbs: [get]}
  Subject: [{kind: ServiceAccount, name: $tag, namespace: $tag}]
  RelabelConfig:
    - {action: replace, sourceLabels: [__meta_kubernetes_pod_node_name], targetLabel: $tag}
    - {action: drop, sourceLabels: [__name__], regex: $tag_.*}
  Endpoint: [{port: $tag, path: /$tag, interval: 45s}]
  PodMetricsEndpoint: [{port: $tag, path: /$tag, interval: 45s}]
  NamespaceSelector: [{matchNames: [$tag, $tag-system]}]
  TLSConfig: [{serverName: $tag.example.com, ca: {secret: {name: $tag, key: ca.crt}}}]
  SafeTLSConfig: [{serverName: $tag.example.com, ca: {secret: {name: $tag, key: ca.crt}}}]
  SecretOrConfigMap: [{secret: {name: $tag, key: ca.crt}}]
  StorageSpec: [{volumeClaimTemplate: {spec: {storageClassName: $tag, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}}}]
  RuleGroup: [{name: $tag, rules: [{alert: $tag_down, expr: 'up{job="$tag"} == 0', for: 5m}]}]
  Rule:
    - {alert: $tag_down, expr: 'up{job="$tag"} == 0', for: 5m, labels: {severity: warning}}
    - {record: "job:$tag:sum", expr: sum by (job) ($tag_total)}
  ParentReference: [{name: $tag, namespace: $tag, sectionName: https}]
  HTTPBackendRef: [{name: $tag, port: 8443}]
  HTTPRouteMatch: [{path: {type: PathPrefix, value: /$tag}, method: GET}]
  HTTPRouteFilter:
    - {type: RequestHeaderModifier, requestHeaderModifier: {add: [{name: x-$tag, value: $tag}]}}
    - {type: ResponseHeaderModifier, responseHeaderModifier: {remove: [x-$tag]}}
  HTTPRouteRule: [{matches: [{path: {type: PathPrefix, value: /$tag}}], backendRefs: [{name: $tag, port: 8443}]}]
  Listener: [{name: $tag, port: 8443, protocol: HTTP, hostname: $tag.example.com}]
