# Load it into a running service with: factlayer apply examples/catalog.yaml
workspace_id: default

sources:
  policy:
    ttl_seconds: 86400 # 24 hours
    share: workspace
  project_status:
    ttl_seconds: 300 # 5 minutes
  inventory:
    ttl_seconds: 60 # 1 minute
    share: workspace
    now_within_seconds: 5

tools:
  - name: search_policy
    description: Finds passages in the company's policy handbook.
    source: policy
    read_only: true
    parameters:
      type: object
      properties:
        topic: {type: string}
  - name: get_project
    description: Returns a project's progress.
    source: project_status
    read_only: true
    parameters:
      type: object
      properties:
        project_id: {type: string}
  - name: get_stock
    description: Returns how many units of a product a warehouse holds.
    source: inventory
    read_only: true
    parameters:
      type: object
      properties:
        sku: {type: string}
        warehouse: {enum: [Taoyuan, Taichung]}
    aliases:
      warehouse: {Taoyuan: [桃園], Taichung: [台中]}
  - name: allocate_stock
    description: Sets stock aside for a project.
    source: inventory
    read_only: false
    invalidates: [project_status]
