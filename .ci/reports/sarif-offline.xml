<?xml version="1.0" encoding="utf-8"?>
<!-- Turns off the one rule of the SARIF validator that would fetch the addresses in a log. -->
<Properties>
  <Properties Key="SARIF2006.UrisShouldBeReachable.Options">
    <Property Key="RuleEnabled" Value="Disabled" Type="Driver.RuleEnabledState" />
  </Properties>
</Properties>
